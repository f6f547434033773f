//! Java.

use std::path::{Path, PathBuf};
use std::process::Command;

use regex_lite::Regex;

use super::interface::{Language, Program, Purpose, Uncaught, code_of, companions, main_file};
use crate::files;
use crate::intake::Work;
use crate::verdict::Halt;
use crate::wording::beginning;
use crate::workbench::Workbench;

pub(crate) struct Java;

/// Left alone, the virtual machine sizes its heap by the whole computer. The clocks are kept out of
/// compiled code so that the grader can answer for them.
const OPTIONS: &str = "-Xms16m -Xmx640m -XX:+UseSerialGC -XX:-UsePerfData -XX:+UnlockDiagnosticVMOptions \
    -XX:DisableIntrinsic=_nanoTime,_currentTimeMillis -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 \
    -Djava.awt.headless=true";

impl Language for Java {
    fn tool(&self) -> &'static str {
        "Java"
    }

    fn is_source(&self, file: &Path) -> bool {
        files::has_extension(file, &["java"])
    }

    fn sample(&self) -> (&'static str, &'static str) {
        (
            "Main.java",
            "class Main { public static void main(String[] a) { System.out.println(\"ready\"); } }",
        )
    }

    fn build(
        &self,
        bench: &Workbench<'_>,
        work: &mut Work,
        purpose: Purpose,
    ) -> Result<Program, Halt> {
        let mut sources = self.sources(work);
        sources.retain(|file| !file.ends_with("module-info.java"));
        let mains: Vec<_> = sources
            .iter()
            .filter(|path| main_class(path).is_some())
            .cloned()
            .collect();
        let main = main_file(&mains, work)?;
        let class = main_class(&main).unwrap_or_default();

        // Each file is copied under its public class's name, which an upload may have changed.
        let copies = purpose.place(work, "java");
        let classes = purpose.place(work, "classes");
        let kit = compiled_kit(bench)?;
        let mut compile = compiler(purpose, &kit);
        compile
            .args(["-nowarn", "-proc:none", "-encoding", "UTF-8", "-d"])
            .arg(&classes);
        // Tests need libraries that are not here, and the program does not need them.
        sources.retain(|file| !code_of(file).contains("import org.junit"));
        for source in [main.clone()].into_iter().chain(companions(&main, sources)) {
            let public = found(
                r"(?m)^public\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([^\s{<(]+)",
                &code_of(&source),
            );
            let name = public.map_or(files::name(&source), |class| format!("{class}.java"));
            if !copies.join(&name).exists() {
                files::write(&copies.join(&name), files::text(&source))?;
                compile.arg(Path::new(".").join(name));
            }
        }
        if let Err(messages) = bench.try_tool(compile.current_dir(&copies))? {
            let quote = beginning(&messages.replace("./", ""));
            return Err(
                match found(
                    r"package ((?:java|org|com|edu)\S*) does not exist",
                    &messages,
                ) {
                    Some(package) if !package.starts_with("java.") => Halt::Doubt(format!(
                        "It needs {package}, which this machine lacks.{quote}"
                    )),
                    _ => Halt::Fault(format!("It does not compile.{quote}")),
                },
            );
        }
        let mut start = Command::new("java");
        start.env(
            "CLASSPATH",
            format!("{}:{}", classes.display(), kit.display()),
        );
        start.arg("grader.LineByLine").arg(class);
        Ok(Program::beside(start, &main))
    }

    fn environment(&self) -> &'static [(&'static str, &'static str)] {
        &[("JAVA_TOOL_OPTIONS", OPTIONS)]
    }

    /// Java announces the options that it was given, and traces the launcher's calls.
    fn noise(&self) -> &'static [&'static str] {
        &[
            "Picked up ",
            "\tat grader.",
            "\tat java.base/jdk.internal.reflect.",
            "\tat java.base/java.lang.reflect.",
        ]
    }

    fn uncaught(&self, errors: &str) -> Option<Uncaught> {
        let error = found(
            r#"(?m)^(?:Exception in thread "main"|Error: (?:Could not find|Main method))(.*)"#,
            errors,
        )?;
        Some(
            if error.contains("NoSuchElementException") && errors.contains("java.util.Scanner") {
                Uncaught::EndOfInput
            } else if error.contains("HeadlessException") || error.contains("UnsatisfiedLinkError")
            {
                Uncaught::Lacking
            } else {
                Uncaught::Other
            },
        )
    }
}

/// `javac`, or the grader's program that takes the same arguments.
fn compiler(purpose: Purpose, kit: &Path) -> Command {
    const FOR_A_SHORT_RUN: [&str; 4] = [
        "-XX:TieredStopAtLevel=1",
        "-XX:+UseSerialGC",
        "-Xmx1g",
        "-XX:-UsePerfData",
    ];
    let mut compiler = Command::new(if purpose == Purpose::Grading {
        "javac"
    } else {
        "java"
    });
    match purpose {
        Purpose::Grading => compiler.args(FOR_A_SHORT_RUN.map(|option| format!("-J{option}"))),
        Purpose::WatchingCalls => compiler
            .args(FOR_A_SHORT_RUN)
            .env("CLASSPATH", kit)
            .arg("grader.WatchCalls"),
    };
    compiler
}

/// The folder with the classes of `kit/`.
fn compiled_kit(bench: &Workbench<'_>) -> Result<PathBuf, Halt> {
    bench.once("javac", |folder| {
        let mut sources = files::beside(&bench.shared().join("kit"));
        sources.retain(|file| Java.is_source(file));
        let mut compile = Command::new("javac");
        compile.args(["-d", "."]).args(sources).current_dir(folder);
        bench.own_tool(&compile).map(|_| folder.to_owned())
    })
}

/// The full name of the outermost class around a file's `main`, if it has one.
fn main_class(file: &Path) -> Option<String> {
    let code = code_of(file).replace("'{'", "").replace("'}'", "");
    let pattern =
        Regex::new(r"\b(?:class|enum|record|interface)\s+([^\s{<(),;.]+)|\bvoid\s+main\s*\(|[{}]")
            .ok()?;
    let mut depth = 0;
    let mut class = file.file_stem()?.to_string_lossy().into_owned();
    for token in pattern.captures_iter(&code) {
        match (&token[0], token.get(1)) {
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            (_, Some(name)) if depth == 0 => class = name.as_str().to_owned(),
            (_, Some(_)) => {}
            (_, None) => {
                let package = found(r"\bpackage\s+([^\s;]+)\s*;", &code);
                return Some(package.map_or(class.clone(), |package| format!("{package}.{class}")));
            }
        }
    }
    None
}

/// The first group of a pattern, where it first matches.
fn found(pattern: &str, text: &str) -> Option<String> {
    Some(
        Regex::new(pattern)
            .expect("it is a pattern")
            .captures(text)?[1]
            .to_owned(),
    )
}
