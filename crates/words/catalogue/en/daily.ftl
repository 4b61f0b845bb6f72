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
daily-title = Daily
daily-line = The same for everyone: easy on Monday, and hardest on Sunday.
daily-today = Today
daily-maze-streak = Maze streak
daily-puzzle-streak = Puzzle streak
daily-calendar = Calendar
daily-calendar-hint = The puzzles of past days.
daily-maze-won = Race your best run.
daily-maze-waiting = Finish it today to keep your streak.
daily-maze = Daily maze
daily-share-maze = Share maze result
daily-share-maze-hint = One line to paste to friends.
daily-puzzle = Daily puzzle
daily-share-puzzle = Share puzzle result
daily-share-puzzle-hint = Your score, without the way.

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
# $kind (String), $difficulty (Number), $standing (String)
calendar-puzzle = { $kind }, difficulty { $difficulty }. { $standing }
# $score (String)
calendar-took = You took { $score }.
calendar-begun = Go on from where you were.
calendar-waiting = Your first finish is your result.
# $moves (Number), $fewest (Number), $hints (Number)
calendar-score = { daily-moves } (fewest { $fewest }), { $hints ->
        [0] no hints
        [one] { $hints } hint
       *[other] { $hints } hints
    }
# $moves (Number), $fewest (Number), $hints (Number)
calendar-helped-score = { calendar-score }, after seeing the solution
# $date (String), $genre (String), $score (String)
calendar-shared = Hedgerow puzzle { $date }, { genre-name }: { $score }
# $date (String), $genre (String), $score (String), $streak (Number)
calendar-shared-today = { calendar-shared }, streak { $streak }
# $date (String), $genre (String), $score (String), $finished (String)
calendar-shared-late = { calendar-shared }, finished on { $finished }
# $score (String)
calendar-first-stays = Your first finish stays your result: { $score }.
calendar-to-come = This day is still to come.
calendar-share = Share result
calendar-others = The puzzles of other days.
