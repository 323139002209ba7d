//! A Gomocup brain in a process of its own, for one game.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use seabattle::{Cell, Referee};

/// How long past its time a brain may stay silent, in milliseconds.
const PATIENCE: u64 = 30_000;

/// Some brains write their move a moment before they listen again, and would miss an instant reply.
const PAUSE: Duration = Duration::from_millis(15);

pub struct Brain {
    command: String,
    process: Child,
    input: ChildStdin,
    answers: Receiver<String>,
    patience: Duration,
    /// How long each of its moves took.
    pub times: Vec<Duration>,
}

impl Brain {
    pub fn start(command: &str, time: u64, settings: &[String]) -> Result<Self> {
        let words = shlex::split(command).unwrap_or_default();
        let (program, arguments) =
            words.split_first().with_context(|| format!("{command} is not a command"))?;
        let process =
            Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = process.with_context(|| format!("cannot start {command}"))?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).context("a brain has no pipes")?;
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || {
            let lines = BufReader::new(output).split(b'\n').map_while(Result::ok);
            let lines = lines.map(|line| String::from_utf8_lossy(&line).trim().to_owned());
            let is_aside =
                |line: &str| line.is_empty() || line.starts_with("MESSAGE") || line.starts_with("DEBUG");
            lines.filter(|line| !is_aside(line)).try_for_each(|line| sender.send(line))
        });
        let patience = Duration::from_millis(time.saturating_add(PATIENCE));
        let mut brain =
            Self { command: command.into(), process, input, answers, patience, times: Vec::new() };
        let answer = brain.ask("START 15")?;
        ensure!(answer == "OK", "{command} answered START with {answer}");
        let usual = [
            format!("timeout_turn {time}"),
            "timeout_match 100000000".into(),
            "time_left 100000000".into(),
            "rule 0".into(),
        ];
        usual.iter().chain(settings).try_for_each(|setting| writeln!(brain.input, "INFO {setting}"))?;
        Ok(brain)
    }

    /// It is told the whole board before its first move, and then each of its rival's moves.
    pub fn play(&mut self, referee: &mut Referee) -> Result<()> {
        let place = |cell: Cell| format!("{},{}", cell.column(), cell.row());
        let question = match referee.moves().last() {
            Some(last) if !self.times.is_empty() => format!("TURN {}", place(last.cell)),
            _ => {
                let owner = |player| if referee.status().turn() == Some(player) { 1 } else { 2 };
                let marks = referee
                    .moves()
                    .iter()
                    .map(|mark| format!("{},{}\n", place(mark.cell), owner(mark.player)));
                format!("BOARD\n{}DONE", marks.collect::<String>())
            }
        };
        std::thread::sleep(PAUSE);
        let asked = Instant::now();
        let answer = self.ask(&question)?;
        self.times.push(asked.elapsed());
        let cell = answer
            .split_once(',')
            .and_then(|(column, row)| Cell::at(column.parse().ok()?, row.parse().ok()?));
        let played = cell.and_then(|cell| referee.play(cell).ok());
        played
            .map(drop)
            .with_context(|| format!("{} answered {answer}, which is no legal move", self.command))
    }

    fn ask(&mut self, question: &str) -> Result<String> {
        writeln!(self.input, "{question}").with_context(|| format!("{} has stopped", self.command))?;
        self.answers.recv_timeout(self.patience).with_context(|| format!("{} gave no answer", self.command))
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        // Each of these fails only for a brain that has ended already.
        let _ = (writeln!(self.input, "END"), self.process.kill(), self.process.wait());
    }
}
