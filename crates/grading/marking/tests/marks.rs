//! Marks files as people write them, and as spreadsheets save them.

use grader::{Assignment, Submission};
use marking::Marks;

fn class() -> Vec<Submission> {
    let student = |(name, id): (&str, &str)| {
        let mut student = Submission::default();
        student.name = name.to_owned();
        student.id = Some(id.to_owned());
        student
    };
    [
        ("José Núñez", "007"),
        ("Student Two", "12"),
        ("Student Two", "13"),
        ("threestudent", "14"),
    ]
    .map(student)
    .into()
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Marks, String> {
    let assignment: Assignment = grader::SHIPPED[1].1.parse().unwrap();
    Marks::read(bytes.as_ref(), &class(), &assignment)
}

#[test]
fn every_way_of_saving_gives_the_same_decisions() {
    let plain = "id,item,points,comment\n007,report,1.5,\"Très clair, déjà\"\n12,adjust,-2,Late\n";
    let expected = read(plain).unwrap().rows;
    assert_eq!(
        (expected[0].points, &*expected[0].comment),
        (Some(1.5), "Très clair, déjà")
    );
    assert_eq!((expected[1].student, expected[1].points), (1, Some(-2.0)));

    let semicolons = "ID;Item;Points;Comment\r\n7;Report;1,5;Très clair, déjà\r\n;;;\r\n12;adjust;\u{2212}2;Late\r\n";
    let tabs = "\u{feff}comment\tpoints\titem\tid\t\nTrès clair, déjà\t 1.50\treport\tnunez, jose\nLate\t'-2\tADJUST\t12";
    let latin_1: Vec<u8> = plain.chars().map(|letter| letter as u8).collect();
    for (index, bytes) in [
        format!("\u{feff}{plain}").into_bytes(),
        plain.replace('\n', "\r").into_bytes(),
        plain.split_once('\n').unwrap().1.into(),
        format!("sep=;\r\n{semicolons}").into_bytes(),
        tabs.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        latin_1,
    ]
    .into_iter()
    .enumerate()
    {
        assert_eq!(
            read(bytes).map(|marks| marks.rows),
            Ok(expected.clone()),
            "{index}"
        );
    }
}

#[test]
fn adjustments_add_up() {
    let rows = read("12,adjust,-2,Late\n12,adjust,0.5,Neat\n12,stack,,\n")
        .unwrap()
        .rows;
    assert_eq!(
        (rows.len(), rows[0].points, &*rows[0].comment),
        (1, Some(-1.5), "Late\nNeat")
    );
}

#[test]
fn a_name_is_found_as_canvas_runs_it_together() {
    let rows = read("Student Three,stack,1,\n\"Three, Student\",report,1,\n")
        .unwrap()
        .rows;
    assert_eq!([rows[0].student, rows[1].student], [3, 3]);
}

#[test]
fn a_row_that_is_unclear_is_refused_by_its_number() {
    for (row, words) in [
        ("99,report,1,", "no student has"),
        ("Student Two,report,1,", "Give the id: 12 or 13"),
        ("12,essay,1,", "there is no item \"essay\""),
        ("12,report,3,", "from 0 to 2"),
        ("12,report,1/2,", "no number"),
        ("12,report,NaN,", "no number"),
        ("12,report,1,Good, but short", "too many cells"),
        ("12,stack,1,", "an earlier row"),
        ("12,report,1,\"Good", "never closed"),
    ] {
        let refusal = read(format!("id,item,points,comment\n12,stack,2,\n{row}\n"))
            .err()
            .unwrap();
        assert!(
            refusal.starts_with("row 3: ") && refusal.contains(words),
            "{refusal}"
        );
    }
    assert!(
        read("id,points\n12,2\n")
            .err()
            .unwrap()
            .contains("must name the columns")
    );
    assert!(read(b"PK\x03\x04").err().unwrap().contains("workbook"));
}
