//! How the terminal game comes by its language, and what can be typed in each.

use hedgerow_game::Words;
use tempfile::TempDir;

const LOCALE: [&str; 4] = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"];

/// `line` is variables, and then the arguments.
fn hear(home: &TempDir, line: &str, input: impl Into<Vec<u8>>) -> String {
    let mut game = assert_cmd::Command::new(env!("CARGO_BIN_EXE_hedgerow"));
    for name in LOCALE.into_iter().chain(["LC_CTYPE", "TERM"]) {
        game.env_remove(name);
    }
    for word in line.split_whitespace() {
        match word.split_once('=') {
            Some((name, value)) => game.env(name, value),
            None => game.arg(word),
        };
    }
    game.arg("--spoken").env("HEDGEROW_HOME", home.path()).current_dir(home).write_stdin(input);
    String::from_utf8(game.assert().success().get_output().stdout.clone()).unwrap()
}

fn language_of(transcript: &str) -> &'static str {
    let greets = |words: &&Words| transcript.starts_with(words.terminal_spoken());
    Words::ALL.iter().find(greets).unwrap_or_else(|| panic!("{transcript}")).tag()
}

/// The way is east 2, south 2 and west 2.
fn home_with_a_maze() -> TempDir {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("maze.txt"), "#####\n#S  #\n### #\n#E  #\n#####\n").unwrap();
    home
}

#[test]
fn the_locale_is_read_as_gettext_reads_it() {
    let cases = [
        ("", "en"),
        ("LANG=pt_BR.UTF-8", "pt"),
        ("LANG=ja_JP.UTF-8", "en"),
        ("LANG=de_DE.UTF-8 LC_MESSAGES=fr_FR.UTF-8", "fr"),
        ("LC_MESSAGES=fr_FR.UTF-8 LC_ALL=es_MX.UTF-8", "es"),
        ("LANG=de_DE.UTF-8 LC_ALL=", "de"),
        ("LANG=de_DE.UTF-8 LANGUAGE=ca:es:fr", "es"),
        ("LANG=de_DE.UTF-8 LANGUAGE=ja", "de"),
        ("LANG=de_DE.UTF-8 LANGUAGE=es LC_ALL=C", "en"),
        ("LANG=de_DE.UTF-8 --language fr", "fr"),
        ("LANG=de_DE.UTF-8 play --size 3 --language EN", "en"),
    ];
    for (line, expected) in cases {
        assert_eq!(language_of(&hear(&TempDir::new().unwrap(), line, "")), expected, "{line}");
    }
}

#[test]
fn the_setting_outranks_the_locale_and_the_flag_outranks_both() {
    let home = TempDir::new().unwrap();
    let german = Words::from_tag("de").unwrap();
    let changed = hear(&home, "", "settings\nlanguage more\n");
    assert!(changed.contains(german.settings_language_hint()), "{changed}");
    assert_eq!(language_of(&hear(&home, "LANG=fr_FR.UTF-8", "")), "de");
    assert_eq!(language_of(&hear(&home, "--language pt", "")), "pt");
    assert_eq!(language_of(&hear(&home, "", "")), "de");
}

#[test]
fn a_stored_language_that_is_unknown_is_kept_and_a_mistake_is_reported() {
    let (home, stored) =
        (TempDir::new().unwrap(), r#"{"version": 3, "settings": {"language": "?"}}"#);
    let file = home.path().join("settings.json");
    std::fs::write(&file, stored.replace('?', "pl")).unwrap();
    assert_eq!(language_of(&hear(&home, "LANG=es_ES.UTF-8", "mute\n")), "es");
    let kept = std::fs::read_to_string(&file).unwrap();
    assert!(kept.contains(r#""muted": true"#) && kept.contains(r#""language": "pl""#), "{kept}");

    std::fs::write(&file, stored.replace('?', "German")).unwrap();
    assert!(hear(&home, "", "").contains("the language is one of en, de"));
}

#[test]
fn a_maze_is_won_with_each_language_s_words_however_they_are_spelt() {
    let cases: [(&str, &[u8]); 8] = [
        ("de", "Osten\nOsten\ngeh Süden\nSUEDEN\nwesten\nw\n".as_bytes()),
        ("de", b"o\no\ns\xfcden\nsuden\nw\nw\n"),
        ("de", "e\neast\nsu\u{308}den\ngo south\nleft\nwest\n".as_bytes()),
        ("es", b"este\nderecha\nsur\nir sur\no\noeste\n"),
        ("es", b"east\nright\nsouth\ndown\nw\nwest\n"),
        ("fr", b"est\ne\nsud\nva sud\nouest\no\n"),
        ("pt", b"leste\nleste\nsul\ns\noeste\no\n"),
        ("pt", b"east\neast\nsouth\nsouth\nwest\nwest\n"),
    ];
    for (tag, typed) in cases {
        let heard =
            hear(&home_with_a_maze(), &format!("play maze.txt --step --language {tag}"), typed);
        let words = Words::from_tag(tag).unwrap();
        let result = format!("{}  {}  0:0", words.play_summary_won(), words.play_move_count(6u8));
        let line = heard.lines().find(|line| line.starts_with(&result));
        assert!(line.is_some_and(|line| line.contains(',')), "{heard}");
    }
}

#[test]
fn a_program_gets_the_same_line_of_results_in_any_locale() {
    let heard =
        hear(&home_with_a_maze(), "LANG=fr_FR.UTF-8 play maze.txt --step", "e\ne\ns\ns\nw\nw\n");
    assert_eq!(language_of(&heard), "fr");
    assert!(heard.lines().any(|line| line.starts_with("Won  6 moves  0:0")), "{heard}");
}

#[test]
fn a_locale_that_is_not_utf_8_gets_ascii() {
    for words in Words::ALL {
        let line = format!("LANG=C play maze.txt --language {}", words.tag());
        let heard = hear(&home_with_a_maze(), &line, "help\nlook\nmenu\n");
        assert!(heard.is_ascii(), "{heard}");
    }
    assert!(
        hear(&home_with_a_maze(), "LANG=de_DE@euro play maze.txt", "look\n").contains("Sueden")
    );
}
