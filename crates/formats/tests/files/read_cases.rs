//! The habits of real files, and the files that must be refused. A `/` ends a line.

use hedgerow_formats::{InputFormat, ReadError, ReadErrorKind, ReadOptions, read_with};

fn moves_with(text: &str, options: &ReadOptions) -> Result<Option<usize>, ReadError> {
    Ok(read_with(text.replace('/', "\n").as_bytes(), options)?.maze().shortest_moves())
}

fn moves(text: &str) -> Result<Option<usize>, ReadError> {
    moves_with(text, &ReadOptions::default())
}

#[test]
fn habits() {
    let cases = [
        ("marks in the border", "###E#/#...#/S.###/#####", 5),
        ("the nearest of several goals", "#######/#G S  G/#######", 2),
        ("B for begin", "#####/#B E#/#####", 2),
        ("a lone X as the goal", "#####/#S X#/#####", 2),
        ("2 and 3 as ends", "1 1 1 1 1/1 2 0 3 1/1 1 1 1 1", 2),
        ("Pacman's dot, and a ghost", "%%%%%%%/%PG  .%/%%%%%%%", 4),
        ("P and G on a floor of dots", "#######/#P.G..#/#######", 2),
        ("an open field", "5/...../.#G../.###./..S../.....", 6),
        ("two lone letters", "#####/#R.C#/#####", 2),
        ("one mark and one lone letter", "#####/#T.G#/#####", 2),
        ("two lone numbers", "1,1,1,1,1/1,100,0,-1,1/1,1,1,1,1", 2),
        ("words for the ends", "[[9,9,9,9,9],[9,'start',0,'end',9],[9,9,9,9,9]]", 2),
        ("any two lone words", r#"{"m":[[1,1,1,1,1],[1,"rat",0,"cheese",1],[1,1,1,1,1]]}"#, 2),
        ("emoji with two blanks a tile", "🧱🧱🧱🧱🧱/🧱🐭  🧀🧱/🧱🧱🧱🧱🧱", 2),
        ("from and to", "# ####/#    #/#### #/from 1,2 to 1,4", 2),
        ("a wide entrance", "#  ####/#     #/##### #", 5),
        ("emoji", "🌳🌳🌳🌳🌳/🌳🐭⬜🧀🌳/🌳🌳🌳🌳🌳", 2),
        ("a way drawn with stars", "#####/#S**#/# #*#/# #E#/#####", 4),
        ("ends in a caption", "Start: 1,2/Goal: 1,4/# ####/#    #/#### #", 2),
        ("ends on one line below", "3 3/1 0 0/1 1 0/1 0 0/0 1 2 2", 3),
        (
            "ends passed to a function",
            "m = [[1,0,1,1,1],[1,0,0,0,1],[1,1,1,0,1]]/go(m, (1, 2), (1, 3))",
            1,
        ),
        (
            "a solver that leaves crumbs",
            "m = [[1,0,1],[1,0,1],[1,0,1]]/def go(y, x):/  m[y][x] = 2",
            2,
        ),
        (
            "ends written as 1.0",
            r#"{"m":[[1,0,1,1,1],[1,0,0,0,1],[1,1,1,0,1]],"startX":2.0,"startY":1,"end":"1,3"}"#,
            1,
        ),
        (
            "pyamaze's table",
            "cell,E,W,N,S/\"(1, 1)\",1,0,0,0/\"(2, 1)\",1,0,0,0/\"(1, 2)\",0,1,0,1/\"(2, 2)\",0,1,1,0",
            2,
        ),
        ("dots for gaps", " __ __ /|S .  |/ __ .. /|E .  |/ __ __ ", 3),
        ("line art in a spreadsheet", "+,-,+,-,+/|,S,,,|/+,-,+,,+/|,E,,,|/+,-,+,-,+", 3),
        (
            "words in the cells",
            "+-----+-----+/|Start      |/+-----+     +/| End       |/+-----+-----+",
            3,
        ),
        (
            "steps counted in the cells",
            "+--+--+/ 0  1 |/+--+  +/|3  2 |/+  +--+/|4  5  /+--+--+",
            5,
        ),
        ("short rows of blank floor", "#####/#A#/# #B#/#/#####", 5),
        ("marks outside the border", " S/# ###/#   #/### #/   E", 6),
        ("an array from source code", "[[1,0,1,1,1],[1,0,0,0,1],[1,1,1,0,1]]", 4),
        ("rows as strings", "\"#####\",/\"#S E#\",/\"#####\"", 2),
        ("numbers with decimals", "1.0 0.0 1.0/1.0 0.0 1.0/1.0 0.0 1.0", 2),
        ("empty fields as floor", "X,X,X,X,X,/X,S,,E,X,/X,X,X,X,X,/,,,,,", 2),
        ("bars round every tile", "|#|#|#|#|#|/|#|S| |E|#|/|#|#|#|#|#|", 2),
        ("a block of Markdown", "My maze/```/#####/#S.E#/#####/```", 2),
        ("both cases of X", "xxxxx/XS EX/XXXXX", 2),
        ("a blank line after each row", "#####//#S E#//#####", 2),
        ("a blank line in the middle", "#####/#S  #//### #/#E  #/#####", 6),
        ("an underlined title", "The cellar/==========/#####/#S E#/#####", 2),
        ("two characters a tile", "██████████/██S   E ██/██████████", 2),
        ("ends listed below", "5 3/11111/10001/11111/1 1/3 1", 2),
        ("cells of uneven width", "+--+---+/|p |  g|/+  +   +/|      |/+--+---+", 3),
        ("a mark in a line border", "+--+--+/|p    |/+--+g-+", 1),
        ("labels by the openings", "   +--+--+/in       |/   +--+  +/   |       out/   +--+--+", 2),
        ("box drawing with no room", "╷╶┬─┐/│╷╵╷│/└┴─┘╵", 6),
        ("walls with spaces round them", "+ - + - +/| S     |/+ - +   +/| E     |/+ - + - +", 3),
        ("no posts and no inner upright", " --- --- /| S     |/ ---     /| E     |/ --- --- ", 3),
        ("a field of 0 with ends in its corners", "S 0 0 0 0/0 1 1 1 0/0 0 0 1 0/0 1 0 0 E", 7),
        ("a Moving AI map", "type octile/height 2/width 3/map/.T./.GS", 3),
    ];
    let wrong = cases.iter().map(|&(name, text, expected)| (name, moves(text), Ok(Some(expected))));
    let wrong: Vec<_> = wrong.filter(|(_, found, expected)| found != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn an_arrow_shows_which_opening_is_the_entrance() {
    let text = "+--+--+\n<     |\n+--+  +\n|     <\n+--+--+\n";
    let maze = hedgerow_formats::read(text.as_bytes()).unwrap().into_maze();
    assert_eq!(maze.grid().position(maze.start()), (1, 1));
}

#[test]
fn refusals() {
    use ReadErrorKind::{Damaged, MisplacedEnd, TooLarge, Unclear, Unrecognised};
    let cases = [
        (" / ", Unrecognised, "empty"),
        ("Dear Sam,/the maze is in the post.", Unrecognised, "no maze found"),
        ("a\0b", Unrecognised, "neither text"),
        ("######/#S ES#/######", Unclear, "line 2: there are two starts"),
        ("######/#S EG#/######", Unclear, "two goals, E at 3,1 and G at 4,1; choose the goal"),
        ("#####/#S  #/#####", Unclear, "marks no goal"),
        ("# # #/#   #/#   #/#   #/# ###", Unclear, "3 openings"),
        ("#####/#S~E#/#####", Unclear, "line 2: nothing says what '~' is"),
        ("2 4/# 2 S 3/E 1 # 1", Unclear, "nothing says what '2' and '3' are"),
        ("######/#SA E#/######", Unclear, "nothing says what 'A' is"),
        ("######/#T M /######", Unclear, "nothing says what 'M' and 'T' are"),
        ("#######/#S O  #/#  O O#/#O   E#/#######", Unclear, "nothing says what 'O' is"),
        ("+--+--+/|S  M |/+  +--+/|   E |/+--+--+", Unclear, "nothing says what 'M' is"),
        ("+--+--+/|S D  |/+--+  +/|E    |/+--+--+", Unclear, "nothing says what 'D' is"),
        (
            "+---+---+---+/| S | E     |/+   +---+   +/|     |     |/+---+---+---+",
            Unclear,
            "a bridge",
        ),
        ("#######/#S = E#/#######", Unclear, "a bridge"),
        ("...0../0..F../S....0", Unclear, "nothing shows which symbol is the wall"),
        ("# ###/#   #/# S #/#   #/### #", Unclear, "marks no goal and has 2 openings"),
        ("  #####  /  #   #  /### # ###/#       #/#########", Unclear, "no opening"),
        ("S 1 0 0/0 1 1 0/1 0 1 E", Unclear, "either 1 or 0"),
        ("1111111/1201111/1001131/1111111", Unclear, "either 1 or 0"),
        ("#######/#@ $  #/#   . #/#######", Unclear, "nothing says what '.' is"),
        ("######/#S.. #/# ..E#/######", Unclear, "nothing says what '.' is"),
        ("S─┬─┐/┌─┘ │/└───E", Unclear, "between two cells"),
        (
            "def f(g): g[r][c] = 0/m = [[1,0,1],[1,1,1],[1,0,1]]/f(m)",
            Unclear,
            "line 1: the program changes",
        ),
        (
            "m = [[1,0,1],[1,0,1],[1,0,1]]/sx, sy = 1, 1",
            Unclear,
            "line 2: the start is not plainly named",
        ),
        (
            "1,1,1,1,1,1/1,S,0,,E,1/1,0,0,0,0,1/1,1,1,1,1,1",
            Unclear,
            "line 2: nothing says what ' ' is",
        ),
        (r#"{"m": [[1,0,1],[1,0,1],[1,0,1]],}"#, Damaged, "this JSON is cut short or mistyped"),
        ("███████/█S###E█/█ ███ █/█     █/███████", Unclear, "nothing says what '#' is"),
        ("# #####/#     #/# ### #/#   # #/### # #/#     #/##### #/3 3", Damaged, "line 8"),
        ("1 1/+-+-+/  | |/+ + +/|    /+-+-+", Unclear, "neither the maze's size"),
        ("7 2 9/#####/#S E#/#####", Unclear, "neither the maze's size"),
        (
            "m = [[1,0,1],[1,1,1],[1,0,1]]/m[1][1] = 0",
            Unclear,
            "line 2: the program changes its matrix",
        ),
        ("m = [[1,0,1],[1,0,1],[1,0,1]]/for r in m: r[1] = 1", Unclear, "changes its matrix"),
        ("m = [[1,0,1],[1,0,1],[1,0,1]]/m.reverse()", Unclear, "changes its matrix"),
        (
            "m = [[1,0,1],[1,0,1],[1,0,1]]/goal = (n - 2, 1)",
            Unclear,
            "line 2: the goal is not plainly named",
        ),
        (
            "m = [[1,0,1],[1,0,1],[1,0,1]]/portals = [(0, 1), (2, 1)]",
            Unclear,
            "portals places something",
        ),
        (r#"{"m":[[1,0,1],[1,0,1],[1,0,1]],"keys":[[1,1]]}"#, Unclear, "places something"),
        (r#"{"m":[[1,0,1],[1,0,1],[1,0,1]],"goal":4}"#, Unclear, "the goal is not plainly named"),
        ("[[9,1,3],[10,26,10],[12,4,6]]", Unclear, "bridges"),
        (
            "0 0 1 1 1 1/0 1 1 0 0 1/0 2 1 0 1 1/1 0 0 1 1 1/1 1 0 0 0 0/1 2 1 1 0 0/2 0 1 1 1 1/2 1 1 1 1 0/2 2 1 1 1 1",
            Unclear,
            "from one side only",
        ),
        ("m = ['#####', '#S E#', '#####']/start = (1, 2)", MisplacedEnd, ""),
        ("0 1 0 0/0 0 0 1/1 0 1 1", Unclear, "either 1 or 0"),
        ("S 0 0/1 0 0/1 1 E", Unclear, "either 1 or 0"),
        ("%%%%%%/%P...%/%. ..%/%%%%%%", Unclear, "6 dots"),
        ("#####/#S E#/#####//#####/#   #/#####", Unclear, "line 5: a second maze"),
        ("#####/#S E#/#####/Solved:/#####/#S.E#/#####", Unclear, "line 4"),
        ("4 4/1 2/2 2/****/*  */*  */****", Unclear, "column,row or row,column"),
        ("+--+--+/|  S  |/+--+--+/|  | E|/+--+--+", Unclear, "between two cells"),
        ("+--+--+/|S  |E|/+--+--+", Unclear, "line 2: \"|\" could be a bridge"),
        ("+--+--+/|S  E |/+--+  +/|     |", Damaged, "line 4"),
        ("+-----+/|S|  E|/| |   |/|     |/+-----+", Damaged, "line 4: a wall stops halfway"),
        ("5 9/#####/#S E#/#####", Damaged, "line 1: the header gives the size"),
        ("5 3/0 0/3 1/11111/10001/11111", MisplacedEnd, "in a wall"),
        ("99999 99999/###/#S#/#E#", TooLarge, "2^30"),
        ("type octile/height 900000/width 900000/map/..", TooLarge, "2^30"),
        ("type octile/height 2/width 2/map/../.", Damaged, "line 6"),
        ("0 0 0 1 1 1/0 2 1 1 0 1", Damaged, "needs 3 lines"),
    ];
    let is_wrong = |&&(text, kind, cause): &&(&str, _, &str)| {
        !moves(text).is_err_and(|error| error.kind() == kind && error.to_string().contains(cause))
    };
    let wrong: Vec<_> = cases.iter().filter(is_wrong).map(|case| (case, moves(case.0))).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_option_settles_what_its_message_names() {
    let with = |change: fn(&mut ReadOptions)| {
        let mut options = ReadOptions::default();
        change(&mut options);
        options
    };
    let start = with(|options| options.start = Some((4, 1)));
    assert_eq!(moves_with("######/#S ES#/######", &start), Ok(Some(1)));
    assert_eq!(moves_with("# ####/#    #/#### #", &start), Ok(Some(1)));

    let water = "######/#SwwE#/######";
    assert_eq!(
        moves_with(
            water,
            &with(|options| options.wall = Some(hedgerow_formats::Wall::Symbols("#".into())))
        ),
        Ok(Some(3))
    );
    assert_eq!(
        moves_with(
            water,
            &with(|options| options.wall = Some(hedgerow_formats::Wall::Symbols("#w".into())))
        ),
        Ok(None)
    );

    let strokes_as_tiles =
        with(|options| options.wall = Some(hedgerow_formats::Wall::Symbols("+-|".into())));
    assert_eq!(moves_with("+-+-+/|S E|/+-+-+", &strokes_as_tiles), Ok(Some(2)));
    let mouse = with(|options| options.format = Some(InputFormat::Mouse));
    assert_eq!(moves_with("+-+-+-+/|     |/+-+-+-+", &mouse), Ok(Some(1)));
}

fn with_legend(text: &str, legend: &str) -> Result<Option<usize>, ReadError> {
    let mut options = ReadOptions::default();
    options.legend = legend.parse().unwrap();
    let board = read_with(text.replace('/', "\n").as_bytes(), &options)?.into_board()?;
    Ok(board.solve().unwrap().map(|solution| solution.moves.len()))
}

const ROCKS: &str = "...0../.....0/0..F../....0./.0..../S....0";
const LAIR: &str = "XXXXXXXX/X T    X/XX    XX/X X   GX/X   M XX/XXXXXXXX";

#[test]
fn a_legend_gives_a_typed_level_its_rules() {
    for (text, legend, expected) in [
        (ROCKS, "0=wall,.=ice", Some(3)),
        (ROCKS, "0=wall, .=floor", Some(6)),
        (LAIR, "T=start,G=goal,X=wall,M=minotaur,.=ice", Some(9)),
        (LAIR, "T=start,M=minotaur", Some(9)),
        ("#######/#S~~~~#/#~###~#/#~~~~E#/#######", "~=ice", Some(2)),
        ("######/#S  E#/######", "space=ice", Some(1)),
        ("███████/█S###E█/█ ███ █/█     █/███████", "#=floor", Some(4)),
        ("+-+-+-+/|S####|/+-+-+#+/|E####|/+-+-+-+", "#=floor", Some(5)),
        ("S.../..../...E", ".=ice", Some(2)),
        ("#######/#K.SDE#/#######", "K=key,D=gate", Some(6)),
        ("#######/#K.SDE#/#######", "K=key:a,D=gate:b", None),
        ("#######/#*.S.E#/#######", "*=berry+ice", Some(6)),
        ("7,7,7,7,7/7,10,0,20,7/7,7,7,7,7", "7=wall,10=start,20=goal,0=ice", Some(1)),
        ("+--+--+--+/|T  M  G |/+--+--+--+", "T=start,M=minotaur", None),
        ("+--+--+--+/|S  ~~ G |/+--+--+--+", "~=ice,-=wall,|=wall", Some(1)),
        (r#"{"level": ["XXXXX", "XT.GX", "XXXXX"]}"#, "T=start,.=ice", Some(1)),
    ] {
        assert_eq!(with_legend(text, legend), Ok(expected), "{text} with {legend}");
    }
    assert!(with_legend(LAIR, "T=start").unwrap_err().to_string().contains("'M'"));
    for wrong in ["X", "X=lava", "X=wall,X=ice", "K=key,L=key,D=gate", "K=key:z"] {
        assert!(wrong.parse::<hedgerow_formats::Legend>().is_err(), "{wrong}");
    }
}

#[test]
fn advice_and_other_options_never_turn_a_thing_into_floor() {
    for text in [ROCKS, LAIR, "#####/#S~E#/#####"] {
        let error = moves(text).unwrap_err();
        assert!(matches!(error.advice(), Some(hedgerow_formats::Advice::Legend(_))), "{error}");
    }
    let mut options = ReadOptions::default();
    options.wall = Some(hedgerow_formats::Wall::Symbols("X".into()));
    options.start = Some((2, 1));
    assert!(moves_with(LAIR, &options).unwrap_err().to_string().contains("'M'"));
}
