### The daily maze, the daily puzzle and the calendar.

# $date (String)
daily-maze-title = Daily { $date }
# $date (String)
daily-puzzle-title = Daily puzzle { $date }
# $weekday (Number), $date (String)
daily-date = { $weekday ->
        [0] Monday { $date }
        [1] Tuesday { $date }
        [2] Wednesday { $date }
        [3] Thursday { $date }
        [4] Friday { $date }
        [5] Saturday { $date }
       *[6] Sunday { $date }
    }
# $days (Number)
daily-days = { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
# $time (String)
daily-maze-begun = Go on from where you were, at { $time }.
# $moves (Number)
daily-moves = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
# $moves (Number), $time (String)
daily-moves-in-time = { daily-moves } in { $time }
# The name of each weekday's idea, and the kinds of puzzle, such as "ice and growth".
# $weekday (Number), $kinds (String)
daily-idea = { $weekday ->
        [0] Grow a Brake
        [1] A Gate to Stop At
        [2] Hedge Him In
        [3] Open and Shut
        [4] Brake Twice
        [5] Grow and Cut
       *[6] All at Once
    }: { $kinds }
daily-title = Daily
daily-streak-waiting = Either game keeps up your streak.
daily-streak-kept = Your streak is safe for today.
daily-today = Today
daily-longest = Longest
daily-last-week = Last 7 days
# $days (Number)
daily-days-kept = { $days } of 7
daily-history = History
daily-history-hint = Your results, and past puzzles.
daily-maze = Daily maze
daily-maze-hint = Your best time today counts.
# $time (String)
daily-maze-best = Race your best run, { $time }.
daily-share-maze = Share maze result
daily-puzzle = Daily puzzle
daily-share-puzzle = Share puzzle result
daily-share-hint = How it went, with no spoilers.

## The calendar

# $month (Number), $year (Number)
calendar-month = { $month ->
        [1] January { $year }
        [2] February { $year }
        [3] March { $year }
        [4] April { $year }
        [5] May { $year }
        [6] June { $year }
        [7] July { $year }
        [8] August { $year }
        [9] September { $year }
        [10] October { $year }
        [11] November { $year }
       *[12] December { $year }
    }
# Three letters at most.
# $weekday (Number)
calendar-weekday = { $weekday ->
        [0] Mon
        [1] Tue
        [2] Wed
        [3] Thu
        [4] Fri
        [5] Sat
       *[6] Sun
    }
calendar-earlier = Earlier
calendar-later = Later
# $month (String)
calendar-month-hint = { $month }.
# The standing is one of the next three.
# $puzzle (String), $standing (String)
calendar-day = { $puzzle }. { $standing }
# $score (String)
calendar-took = You took { $score }.
calendar-begun = Go on from where you were.
calendar-waiting = Your first finish is your result.
# $time (String)
calendar-maze = The maze took you { $time }.
# $score (String)
calendar-first-stays = Your first finish stays your result: { $score }.
calendar-to-come = This day is still to come.
calendar-others = The puzzles of other days.
