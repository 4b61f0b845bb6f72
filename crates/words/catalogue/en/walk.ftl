walk-par = Par
# $par (String), $two (String)
walk-help-stars = Par is { $par }, for three stars. Within { $two } earns two.
# $rival (String)
walk-beat-rival = You beat the { $rival }.
# $rival (String)
walk-rival-first = The { $rival } got there first.
# $time (String), $par (String)
walk-time-and-par = { $time } (par { $par })
# $moves (Number), $shortest (Number)
walk-moves-and-shortest = { $moves } (shortest { $shortest })
