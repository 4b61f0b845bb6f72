//! Class lists, as teachers type them and schools export them.

use hedgerow_formats::book::{ClassError, ClassList, Pupil};

fn read(list: &str) -> Result<String, ClassError> {
    let list = ClassList::read(list.as_bytes())?;
    let class = list.class(&list.names()?, list.groups()?)?;
    let shown = |Pupil { name, difficulty }| {
        difficulty.into_iter().fold(name, |name, it| format!("{name}={it}"))
    };
    let pupils = class.pupils(&class.groups(&[], None))?;
    Ok(Vec::from_iter(pupils.into_iter().map(shown)).join("|"))
}

fn check(cases: &[(&str, &str)]) {
    let wrong = cases.iter().map(|&(list, expected)| (list, expected, read(list)));
    let wrong = Vec::from_iter(wrong.filter(|(_, expected, got)| got.as_deref() != Ok(expected)));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_typed_list_gives_each_name_and_nothing_else() {
    check(&[
        ("Zoë\nLee, Ann\nJulia Child\n", "Zoë|Lee, Ann|Julia Child"),
        ("Name\nZoë\nLee, Ann", "Zoë|Lee, Ann"),
        ("Roth, Max\nOkafor, Chidi\n", "Roth, Max|Okafor, Chidi"),
        (
            "Nina\nChristian\nNia\nAsma\nIvo List\nUna Page\n",
            "Nina|Christian|Nia|Asma|Ivo List|Una Page",
        ),
        ("Christian\nMax\nKid\nUna\n", "Christian|Max|Kid|Una"),
        ("Spring 2026\nPupil List\nWeek 4\nIvo\n", "Ivo"),
        ("Ivo, Una, Wim,\nKit, Uma\n", "Ivo|Una|Wim|Kit|Uma"),
        ("Lee, Ann,,\n", "Lee, Ann"),
        ("Ivo, Una, Wim\n", "Ivo|Una|Wim"),
        ("Ivo, Una and Wim\n", "Ivo|Una|Wim"),
        ("Ivo, Una, Max,\nWim, Eva\n", "Ivo|Una|Max|Wim|Eva"),
        ("Year 4 Maths\nMrs Hill\n\nIvo\nUna\n", "Ivo|Una"),
        ("Klasse 3b\nIvo\nUna\nSeite 1\n", "Ivo|Una"),
        ("Mr Hill's class\nBoys\nIvo\n\nGirls:\nUna\n---\n", "Ivo|Una"),
        ("Mr Roth\nMrs Okafor\n", "Mr Roth|Mrs Okafor"),
        ("1. Ivo\n2) Una Roth\n3.Wim\n- Eva\n• Max\n", "Ivo|Una Roth|Wim|Eva|Max"),
        (
            "Ivo (nut allergy)\nUna - sits at the front\nWim <w@x.org>\nEva 2018-03-04\n",
            "Ivo|Una|Wim|Eva",
        ),
        ("Sam (B)\nSam 1\nSam 2\nRobert (Bob) Ray\n", "Sam (B)|Sam 1|Sam 2|Robert Ray"),
        ("Ivo 7\nUna 8\n", "Ivo|Una"),
        ("Ivo - easy\nUna hard\nWim Low\n", "Ivo=2|Una=4|Wim Low=3"),
        ("ivo\nuna van der berg\n美咲\n<b>Bo</b>\n", "ivo|una van der berg|美咲|<b>Bo</b>"),
        ("Zoë\nCount Basie\n\nTotal pupils: 2\n\n", "Zoë|Count Basie"),
        ("Ivo\n#REF!\n12\n???\nN/A\nUna\n", "Ivo|Una"),
        ("```csv\nIvo\nUna\n```\n", "Ivo|Una"),
    ]);
}

#[test]
fn an_export_gives_only_the_childs_name() {
    check(&[
        ("Learner,Born,Parent name\nIvo Roth,2018-03-04,Eva Roth\n", "Ivo Roth"),
        ("Guardian First Name,Student First Name,Student Last Name\nEva,Ivo,Roth\n", "Ivo Roth"),
        ("UPN,Legal Surname,Legal Forename,Middle Name\nA801200001001,Roth,Ivo,Jan\n", "Ivo Roth"),
        ("first_name,PreferredName,LAST-NAME\nRobert,Bob,Ray\nIvo,,Roth\n", "Bob Ray|Ivo Roth"),
        ("Name,Preferred name\nRobert Ray,Bob\n", "Robert Ray"),
        ("Name,Known as\nRobert,Bob\n", "Robert"),
        ("Name;Rufname\nRoth;Ivo\n", "Ivo Roth"),
        ("Pupil,Surname\nIvo,Roth\n", "Ivo Roth"),
        ("Nombre del niño,Edad\nIvo,7\n", "Ivo"),
        ("Name,Age\n\"Ivo Roth\nsits in front\",7\nTeacher,Eva Hill\n", "Ivo Roth"),
        ("Class,Name\nClass A,Ivo\nBoys,Wim\nAverage,Una\nTeacher,Mrs Hill\n", "Ivo|Wim|Una"),
        ("Name,Eva Hill\nClass,Oak\n\nFirst,Last\nIvo,Roth\n", "Ivo Roth"),
        ("Name,Surname\nIvo,Roth\nUna Vega,Vega\n", "Ivo Roth|Una Vega"),
        ("Student,First,Last\n\"Roth, Ivo\",Ivo,Roth\n", "Ivo Roth"),
        ("Student,Name\nS1001,Ivo\nS1002,Una\n", "Ivo|Una"),
        ("Pupil\tUser name\tTeacher\nIvo (EHCP)\tiroth\tMrs Hill\n", "Ivo"),
        ("Year,Name\nYear 3,Ivo\nYear 4,Una\n", "Ivo|Una"),
        (
            "Nombre;Primer apellido;Segundo apellido;Curso\nAna;García;García;3º\n",
            "Ana García García",
        ),
        ("Apellidos y nombre;Nombre del padre\nRuiz, Ana;Luis\n", "Ruiz, Ana"),
        ("Nº;Alumno/a;Fecha de nacimiento\n1;Ana Ruiz;04/03/2018\n", "Ana Ruiz"),
        ("Nom;Prénom;Né(e) le\nRoy;Léa;04/03/2018\n", "Léa Roy"),
        ("Nom de famille;Prénom 1;Prénom 2\nROY;Léa;Marie\n", "Léa ROY"),
        ("Nom de l’élève;Nom du responsable\nLéa Roy;Paul Roy\n", "Léa Roy"),
        ("Name;Vorname;Klasse;Name der Mutter\nRoth;Ivo;3b;Eva\n", "Ivo Roth"),
        ("Name, Vorname;Geburtsdatum\nRoth, Ivo;04.03.2018\n", "Roth, Ivo"),
        ("Schüler*in;Jahrgangsstufe\nIvo;3\nUna;4\n", "Ivo|Una"),
        ("Nome do aluno,Nome da mãe,Turma\nRui Sá,Eva Sá,3A\n", "Rui Sá"),
        ("Apelido;Nome próprio\nSá;Rui\n", "Rui Sá"),
        ("Primeiro nome,Último nome\nRui,Sá\n", "Rui Sá"),
        (
            "Oak School\nTeacher:,Eva Hill\nName,Mrs Hill\n\nFirst name,Last name\nIvo,Roth\n",
            "Ivo Roth",
        ),
        ("Name,Age\nIvo,7\nName,Age\nUna,8\nPrinted by the office\nPage 1 of 1\n", "Ivo|Una"),
        ("No.,Name\n1,Ivo\n2,\n3,\n", "Ivo"),
        ("Name,Notes\nIvo,\"likes cats,\nand dogs\"\nUna,quiet, kind\n", "Ivo|Una"),
        ("| Name | Age |\n|---|---|\n| Ivo | 7 |\n", "Ivo"),
        ("sep=;\nName;Age\nIvo;7\n", "Ivo"),
        ("Name      Town\nIvo Roth  Leeds\n", "Ivo Roth"),
        ("Ivo Roth,2018-03-04,nut allergy\nUna Vega,2018-05-06,\n", "Ivo Roth|Una Vega"),
        ("Ivo, Asthma\nUna, Diabetes\n", "Ivo|Una"),
        ("Max Roth,Owls\nUna Vega,Foxes\n", "Max Roth|Una Vega"),
        ("1001,Ivo,M\n1002,Una,F\n", "Ivo|Una"),
        ("姓名,年级\n美咲,1\n王伟,2\n", "美咲|王伟"),
    ]);
}

#[test]
fn a_group_sets_the_level_and_a_school_year_does_not() {
    check(&[
        ("Zoë,1\nAnn,5\nBo", "Zoë=1|Ann=5|Bo=3"),
        ("Zoë,1\nAnn,5\nTOTAL,28\n", "Zoë=1|Ann=5"),
        ("Zoë\tleicht\nAnn\tschwer\n", "Zoë=2|Ann=4"),
        ("Name,Group\nZoë,3\nAnn,1\nBo,10\nTotal,3\n", "Zoë=3|Ann=2|Bo=4"),
        (
            "\u{feff}Year 4;;\r\n;;\r\nGROUP;First name;Last name\r\nb;Zoë;Lee\r\nA;Ann;\r\n;;\r\n",
            "Zoë Lee=4|Ann=2",
        ),
        ("No.\tPupil\tMaths level\n1\tZoë\thard\n2\tAnn\tEasy\n", "Zoë=4|Ann=2"),
        ("No.;Name;Level\n1;Zoë;5\n;;\nGrand total;;28\nClass average:;;5\n", "Zoë=5"),
        ("Nombre;Dificultad\nAna;2,5\n", "Ana=2.5"),
        ("Name,Reading group,Year group,Maths set\nZoë,1,3,2\nAnn,2,4,1\n", "Zoë=4|Ann=2"),
        ("Name,Reading level\nZoë,9\nAnn,10\n", "Zoë=2|Ann=4"),
        ("Name,Year level,Tutor group,Blood group\nZoë,1,A,B\nAnn,8,B,A\n", "Zoë|Ann"),
        ("Prénom;Niveau\nLéa;CE1\nLuc;CM2\n", "Léa|Luc"),
        ("Nombre;Grupo\nAna;3A\nLuis;4B\n", "Ana|Luis"),
        ("Nome;Ano;Grupo de matemática\nRui;3;A\nEva;4;B\n", "Rui=2|Eva=4"),
        ("hard,Zoë\neasy,Ann\n", "Zoë=4|Ann=2"),
        ("Name;Stufe\nIvo;3\n", "Ivo=3"),
        ("Name;Stufe;Klasse\nIvo;3;a\nUna;4;b\n", "Ivo|Una"),
        ("Zoë,7,F\nAnn,8,F\n", "Zoë|Ann"),
    ]);
}

#[test]
fn what_is_in_doubt_is_refused() {
    use ClassError::*;
    for (list, fault) in [
        ("Ivo,Roth,2018-03-04,nut allergy\nUna,Vega,2018-05-06,\n", UnclearNames),
        ("Max, Owls\nUna, Foxes\n", UnclearNames),
        ("Ivo,Roth\nJulia,Child\nUna,Vega\n", UnclearNames),
        ("ID,Diagnosis,Parent\n1,Migraine,Eva Roth\n", UnclearNames),
        ("Locality,Born\nLeeds,2018-03-04\n", UnclearNames),
        ("Name,Age,Name\nIvo,7,Eva\n", UnclearNames),
        ("Child,First name,Last name\nIvo Roth,Eva,Roth\n", UnclearNames),
        ("Student,,Parent,\nFirst,Last,First,Last\nIvo,Roth,Eva,Roth\n", UnclearNames),
        ("Ann,7\nIvo,8\nUna,7\n", UnclearGroups),
        ("Ann,3\nIvo,3\n", UnclearGroups),
        ("Name,Maths group,Maths set\nIvo,1,2\n", UnclearGroups),
        ("Name,Notes\n\nIvo,\"said hi\nUna,ok\n", OpenQuote(3)),
        ("Name,Notes\nIvo,\"said hi\nUna,ok\nWim,\"fine\"\n", OpenQuote(2)),
        ("Name,Notes\nIvo,\"said hi\nUna,said bye\"\nWim,ok\n", OpenQuote(2)),
        ("Ivo\n\"Una\nWim\n", OpenQuote(2)),
        ("Name,Age\nRoth, Ivo,7\n", TooManyCells(2)),
        ("Notes,Name\nquiet, Kind,Ivo\n", TooManyCells(2)),
        ("Name,Age\nIvo,7\n\nParent,Pupil\nEva,Una\n", SecondTable(4)),
        ("Name,Group\nZoë,1\n,2\n", Nameless(3)),
        ("Name,Born\nZoë,1/2/18\n,3/4/18\n", Nameless(3)),
        ("Name,Born\nZoë,1/2/18\n#REF!,3/4/18\n", NotAName { line: 3, text: "#REF!".into() }),
        ("Ivo\nUna nut allergy\n", NotAName { line: 2, text: "Una nut allergy".into() }),
        ("Name,Difficulty\nZoë,11\n", BadDifficulty { name: "Zoë".into(), given: "11".into() }),
        ("Name,Group\nZoë,Red\nAnn,blue\n", UnrankedGroups(vec!["blue".into(), "Red".into()])),
        ("#REF!\t#N/A\n#DIV/0!\t#N/A\n", NoNames),
        ("1\n2\n3\n", NoNames),
        ("Una nut allergy\nIvo\n", NotAName { line: 1, text: "Una nut allergy".into() }),
        ("Name\nIvo\nUna needs help", NotAName { line: 3, text: "Una needs help".into() }),
        (&format!("Name{}\nIvo", ",Age".repeat(500)), TooManyColumns { limit: 500 }),
        ("Name,Group\n", NoNames),
        ("", NoNames),
    ] {
        assert_eq!(read(list), Err(fault), "{list:?}");
    }
}

#[test]
fn a_list_past_the_limit_is_refused_and_one_within_it_has_any_number_of_groups() {
    let list = |count| {
        let rows = (0..count).map(|number| format!("Pupil {number},Group {number}\n"));
        format!("Name,Group\n{}", String::from_iter(rows))
    };
    for count in [6001, 10_000] {
        assert_eq!(read(&list(count)), Err(ClassError::TooManyPupils { limit: 6000 }));
    }
    assert_eq!(read(&"Ivo, ".repeat(600)).unwrap().split('|').count(), 600);
    let pupils = read(&list(6000)).unwrap();
    assert!(pupils.starts_with("Pupil 0=2|") && pupils.ends_with("|Pupil 5999=4"));
}

#[test]
fn no_private_cell_is_printed_whatever_the_order_of_the_columns() {
    let columns = [
        ["Born", "2018-03-04", "04/05/2018"],
        ["Parent email", "eva@x.org", "jan@x.org"],
        ["Mother's name", "Eva Roth", "Sarah Vega"],
        ["Medical", "nut allergy", "Asthma"],
        ["Phone", "07700 900123", "+44 7700 900456"],
        ["Year group", "3", "4"],
        ["Remarks, if any", "sits in front", ""],
        ["Pupil name", "Max Roth", "Una Vega"],
    ];
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..500 {
        let mut chosen =
            Vec::from_iter(columns[..7].iter().filter(|_| dice.bool()).chain([&columns[7]]));
        dice.shuffle(&mut chosen);
        let (has_headings, delimiter) = (dice.bool(), [",", ";", "\t"][dice.usize(..3)]);
        let line = |row: usize| {
            Vec::from_iter(chosen.iter().map(|it| format!("\"{}\"", it[row]))).join(delimiter)
        };
        let list = Vec::from_iter((usize::from(!has_headings)..3).map(line)).join("\n");
        match read(&list) {
            Err(ClassError::UnclearNames) if !has_headings => {}
            // A name and one small number are a level.
            Ok(names) if !has_headings && chosen.len() == 2 && names == "Max Roth=3|Una Vega=4" => {
            }
            names => assert_eq!(names.as_deref(), Ok("Max Roth|Una Vega"), "{list}"),
        }
    }
}
