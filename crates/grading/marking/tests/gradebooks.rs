//! Each site's sheet, with a column filled and all else kept.

use grader::{Site, Submission};
use marking::{Entry, Gradebook};

/// A student's name and id, and the share of the points.
type Student = (&'static str, &'static str, Option<f64>);

fn fill_bytes(
    sheet: &[u8],
    site: Option<Site>,
    column: Option<&str>,
    class: &[Student],
) -> Result<(Vec<u8>, String), String> {
    let submission = |&(name, id, _): &Student| {
        let mut student = Submission::default();
        student.name = name.to_owned();
        student.id = (!id.is_empty()).then(|| id.to_owned());
        student
    };
    let entry = |(student, &(name, _, share)): (usize, &Student)| Entry {
        student,
        name: name.to_owned(),
        share,
        feedback: Some("a <b>\n\"c\"\n".to_owned()),
    };
    let gradebook = Gradebook::read(
        sheet,
        column,
        &Vec::from_iter(class.iter().map(submission)),
        site,
    )?;
    let filled = gradebook.fill(&Vec::from_iter(class.iter().enumerate().map(entry)));
    Ok((filled.file, filled.notes.join("\n")))
}

/// In the template, `{old>new}` is a cell that must change.
#[track_caller]
fn check(
    template: &str,
    site: Option<Site>,
    column: Option<&str>,
    class: &[Student],
    notes: &[&str],
) {
    let cells = regex_lite::Regex::new(r"\{([^>}]*)>([^}]*)\}").unwrap();
    let [before, after] = ["$1", "$2"].map(|side| cells.replace_all(template, side).into_owned());
    let (file, said) = fill_bytes(before.as_bytes(), site, column, class).unwrap();
    assert_eq!(String::from_utf8(file).unwrap(), after);
    for note in notes {
        assert!(said.contains(note), "{note} is not in {said}");
    }
}

const CANVAS: &str = "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Tour (8),Current Score\n\
    ,,,,,,Manual Posting,\n    Points Possible,,,,,5.00,50.00,(read only)\n\
    \"One, Student\",101,\"\",one,A,4.00,{>37.5},80\n\
    \"Two, Student\",102,202,two,A,,12.00,\n\
    \"Three, Student\",103,203,three,A,,9.00,\n\
    \"Four, Student\",104,204,four,A,,EX,\n";

#[test]
fn canvas_is_filled_by_id_and_scaled() {
    let class = [
        ("onestudent", "101", Some(0.75)),
        ("twostudent", "102", None),
        ("fourstudent", "104", Some(1.0)),
        ("gone", "203", Some(1.0)),
    ];
    let notes = [
        "twostudent. Some points are pending",
        "gone. The sheet has no row",
        "left as it was: Three, Student",
        "Excused",
    ];
    check(CANVAS, Some(Site::Canvas), Some("tour"), &class, &notes);
    check(
        CANVAS,
        None,
        Some("Tour (8)"),
        &[("one", "", Some(0.75))],
        &[],
    );
    let european = "LastName;FirstName;ID;Section;Tour (8)\r\nPoints Possible;;;;10,00\r\nOne;Student;101;A;{2,00>7,5}\r\n";
    check(
        european,
        Some(Site::Canvas),
        None,
        &class[..1],
        &["had 2,00, and now has 7.5"],
    );
}

#[test]
fn a_wrong_sheet_or_column_is_refused() {
    let class = [("onestudent", "101", Some(1.0))];
    for (sheet, site, column, words) in [
        (
            CANVAS,
            Site::Canvas,
            None,
            "Choose one with --column: \"Quiz\" or \"Tour\"",
        ),
        (
            CANVAS,
            Site::Canvas,
            Some("Current Score"),
            "no column of marks called",
        ),
        (
            CANVAS,
            Site::Moodle,
            Some("Tour"),
            "the submissions are from Moodle",
        ),
        (
            &CANVAS.replace("101", "999"),
            Site::Canvas,
            Some("Tour"),
            "none of its rows",
        ),
        (
            &CANVAS.replace("50.00", "0"),
            Site::Canvas,
            Some("Tour"),
            "no maximum",
        ),
        (
            "id,item,points\n101,report,2\n",
            Site::Canvas,
            None,
            "not laid out as",
        ),
        ("", Site::Canvas, None, "empty"),
    ] {
        let refusal = fill_bytes(sheet.as_bytes(), Some(site), column, &class).unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn moodle_is_filled_in_any_language_and_keeps_its_comments() {
    let german = "\u{feff}ID,\"Vollständiger Name\",Status,Bewertung,Bestwertung,\"Zuletzt geändert (Bewertung)\",\"Feedback als Kommentar\"\n\
        Teilnehmer/in31,\"Student One\",Abgegeben,{>\"66,67\"},\"100,00\",-,Gut\n\
        Teilnehmer/in32,\"Student One\",Abgegeben,{>100},\"100,00\",-,\n";
    let class = [
        ("Student One", "31", Some(2.0 / 3.0)),
        ("Student One", "32", Some(1.1)),
    ];
    check(
        german,
        Some(Site::Moodle),
        None,
        &class,
        &["Moodle would skip a higher mark"],
    );
}

#[test]
fn a_moodle_team_is_found_by_its_name_and_never_by_its_number() {
    let sheet = "Identifier,Full name,Status,Group,Grade,Maximum Grade,Last modified (grade)\n\
        Participant 1,Student One,,Blue,{>5},10.00,-\n\
        Participant 2,Student Two,,Red,,10.00,-\n\
        Participant 3,Student Three,,Blue,{>5},10.00,-\n";
    let class = [("Blue", "2", Some(0.5)), ("Green", "2", Some(1.0))];
    for sheet in [sheet, &sheet.replace("Group", "Gruppe")] {
        check(
            sheet,
            Some(Site::Moodle),
            None,
            &class,
            &["Green. The sheet has no row"],
        );
    }
}

#[test]
fn blackboard_takes_the_feedback_too_and_keeps_its_encoding() {
    let sheet = |cells: &str| {
        let text = format!(
            "\u{feff}\"Last Name\"\t\"Username\"\t\"Total [Total Pts: up to 10 Score] |1\"\t\"Tour [Total Pts: 10 Score] |2\"\t\
             \"Feedback to Learner\"\t\"Feedback Format\"\r\n\"Ü\"\t\"one_1\"\t\"\"\t{cells}\r\n"
        );
        Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))
    };
    let (filled, _) = fill_bytes(
        &sheet("\"Needs Grading\"\t\"\"\t\"\""),
        Some(Site::Blackboard),
        None,
        &[("Ü", "One_1", Some(0.8))],
    )
    .unwrap();
    assert_eq!(
        filled,
        sheet("\"8\"\t\"<pre>a &lt;b&gt;<br>&quot;c&quot;</pre>\"\t\"HTML\"")
    );
}

#[test]
fn brightspace_is_filled_by_name_but_not_for_namesakes() {
    let sheet = "OrgDefinedId,Last Name,First Name,Tour Points Grade <Numeric MaxPoints:20 Weight:5>,End-of-Line Indicator\n\
        #2,Núñez,José,{>10},#\n#1,Two,Student,,#\n#3,Two,Student,,#\n#4,Three,Student,,#\n";
    let class = [
        ("José Núñez", "1", Some(0.5)),
        ("Student Two", "2", Some(1.0)),
        ("Student Three", "5", Some(1.0)),
        ("Three, Student", "6", Some(0.0)),
    ];
    check(
        sheet,
        Some(Site::Brightspace),
        None,
        &class,
        &[
            "several rows with this name",
            "Another submission fits the same row",
        ],
    );
}
