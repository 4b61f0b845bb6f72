//! The words of class lists, in English, Spanish, French, German and Portuguese. They are read and
//! never printed, and are spelt here in small letters, without accents.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub(super) struct Vocabulary(LazyLock<BTreeSet<&'static str>>);

impl Vocabulary {
    pub fn has(&self, word: &str) -> bool {
        self.0.contains(word)
    }

    pub fn has_any(&self, words: &[String]) -> bool {
        words.iter().any(|word| self.has(word))
    }
}

/// The words and the numbers of a text, spelt as those here are. `FirstName2` has three.
pub(super) fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for symbol in text.nfd().filter(|&it| !is_combining_mark(it)) {
        if last.is_lowercase() && symbol.is_uppercase() || last.is_numeric() != symbol.is_numeric()
        {
            spaced.push(' ');
        }
        spaced.extend(symbol.to_lowercase());
        last = symbol;
    }
    let words = spaced.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    words.map(str::to_owned).collect()
}

macro_rules! vocabularies {
    ($($(#[$note:meta])* $name:ident = $words:literal;)+) => {$(
        $(#[$note])*
        pub(super) static $name: Vocabulary =
            Vocabulary(LazyLock::new(|| $words.split_whitespace().collect()));
    )+};
}

vocabularies! {
    /// They join the words of a heading, or mark its plural or its gender.
    FILLERS = "s of the and or de del la el los las y o a as e du des l d et der die und in innen \
        do da dos das nino nina";

    NAME = "name names namen nombre nombres nom noms nome nomes";
    PUPIL = "pupil pupils student students learner learners child childs children kid kids scholar \
        alumno alumna alumnos alumnas alumnado estudiante estudiantes eleve eleves enfant \
        enfants etudiant etudiante apprenant schuler schulerin schulers schulerinnen schueler \
        schuelerin kind kindes kinder aluno aluna alunos alunas estudante crianca educando \
        participant participante teilnehmer";
    WHOLE = "full fullname complete display completo complet vollstandiger voller studentname \
        pupilname schulername schuelername";
    GIVEN = "forename forenames firstname fname givenname given christian pila prenom prenoms \
        vorname vornamen rufname proprio proprios prenome";
    FAMILY = "surname surnames lastname lname familyname family last apellido apellidos famille \
        nachname nachnamen familienname zuname sobrenome sobrenomes apelido apelidos ultimo familia";
    FIRST = "first 1 primer primero primeiro premier paterno";
    SECOND = "second 2 segundo materno";
    /// They qualify a heading, but alone they are somebody's name.
    ALSO_NAMES = "christian chosen segundo pila";
    PREFERRED = "preferred chosen known goes by preferido usage usuel prefere rufname social";
    LEGAL = "legal official naissance legaux amtlicher";

    DIFFICULTY = "difficulty dificultad difficulte schwierigkeit schwierigkeitsgrad \
        schwierigkeitsstufe dificuldade";
    LEVEL = "level nivel niveau stufe niveaustufe";
    GROUP = "group groups set ability grupo groupe gruppe lerngruppe mathegruppe lesegruppe \
        leistungsgruppe niveaugruppe mathematikgruppe";
    /// A group for these suits a maze better than one for another subject.
    MATHS = "maze mazes puzzle ability attainment math maths mathematics numeracy matematicas mates \
        matematica mathematiques mathe mathematik mathegruppe mathematikgruppe leistungsgruppe \
        niveaugruppe habilidad besoin grau grado";
    SUBJECTS = "reading writing spelling phonics literacy lectura lecture lesen lesegruppe leitura";
    EASY = "easy low lower beginner facil facile leicht einfach bajo baixo faible";
    MEDIUM = "medium middle intermediate medio moyen mittel";
    HARD = "hard high higher advanced dificil difficile schwer schwierig alto";
    SCHOOL_YEARS = "year yr y grade kindergarten reception nursery primaria infantil eso curso ano \
        serie cp ce cm ps ms gs eme klasse jahrgang st nd rd th º ª";

    /// The other columns of a school's records.
    RECORDS = "id no nr num number upn uln admission roll dob birth birthday born date age gender \
        sex year grade class form tutor reg registration homeroom teacher parent parents guardian \
        mother father carer contact emergency email mail phone telephone mobile tel address \
        postcode town notes comments allergies medical dietary diagnosis attendance score username \
        middle initial nickname numero fecha nacimiento edad sexo genero curso clase profesor padre \
        madre correo electronico telefono direccion observaciones alergias dni nee classe \
        sexe responsable enseignant courriel adresse remarques geburtsdatum geburtstag \
        alter geschlecht klasse klassenstufe jahrgang lehrer eltern mutter vater telefon anschrift bemerkungen \
        data nascimento idade turma serie matricula responsavel encarregado educacao telefone \
        endereco morada observacoes";
    /// They make a line a title or a footer. None is a common name.
    TITLES = "class classes year grade term semester week register roster school primary elementary \
        academy group table room homeroom teacher subject pupils students children names \
        boys girls absent printed generated exported possible report confidential maths mazes clase \
        curso lista listado grupo colegio escuela profesor profesora semana maestra alumnos fecha \
        classe liste groupe ecole semaine annee enseignant enseignante eleves klasse klassenliste gruppe \
        schule grundschule schuljahr lehrer lehrerin lehrkraft klassenlehrer klassenlehrerin woche datum \
        seite turma escola professor professora alunos pagina";
    /// So do these, unless the line looks like a name.
    WEAK_TITLES = "list date page tutor maestro sep spring summer autumn fall winter";
    HONORIFICS = "mr mrs ms miss mx dr sr sra srta mme mlle madame monsieur frau herr prof";
    SUMS = "total totals subtotal average mean count sum totales promedio totaux moyenne effectif \
        summe gesamt insgesamt anzahl durchschnitt totais media";
    WITH_SUMS = "grand number general";

    /// What stands for a value that is missing.
    PLACEHOLDERS = "none null tbc tbd tba unknown undefined true false error";
    /// What is noted of a child.
    NOTES = "allergy allergies allergic asthma asthmatic inhaler epipen epilepsy diabetes diabetic \
        adhd asd autism autistic dyslexia dyslexic ehcp iep eal fsm nuts peanut peanuts gluten dairy \
        vegan vegetarian halal glasses adopted fostered absent alergia alergico \
        tdah dislexia allergie allergique asthme dyslexie nussallergie adhs";
    /// What fills a whole cell of some other column.
    ANSWERS = "male female boy girl yes no";
    /// They stay small within a name.
    PARTICLES = "de del della di da das do dos du d la las le los l van von vom der den ten ter zu \
        bin binti ibn al el ap y e i";
    /// One of these among them shows that a column holds given names. It need not hold only these.
    COMMON_NAMES = "aaron adam ahmed aisha alba alejandro alex alexander alice ali amelia amina amy \
        ana andrea anna ann anne antonio arthur ava beatriz ben benjamin bob camille carlos carmen \
        charlie charlotte chloe clara daniel david diego elena eli elias elijah elizabeth ella emil \
        emilia emily emma ethan eva evelyn fatima felix finn francisco freya gabriel george grace \
        hannah harry helena henry hugo ida ines isabel isabella isla ivy jack jacob jade james jan \
        jane javier joao john jonas jose joseph joshua juan jules julia julie lara laura lea lena \
        leo leon leonor liam lily lina louis louise luca lucas lucia lucy luis luisa lukas manon \
        manuel maria marie martina mary mateo matilde max maya mia michael miguel mohammed muhammad \
        noah oliver olivia omar oscar pablo paul paula pedro priya rafael raphael sam samuel \
        santiago sara sarah sofia sophia sophie theo thomas tom valentina william yusuf zoe";
}
