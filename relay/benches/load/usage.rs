//! What a process has used, as Linux reports it.

use std::fs;
use std::time::Duration;

pub fn peak_megabytes(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).expect("the benchmark needs Linux");
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    peak.unwrap().trim().parse::<f64>().unwrap() * 1024.0 / 1e6
}

pub fn processor_time(process: u32) -> Duration {
    const TICK: Duration = Duration::from_millis(10);
    const USER_TIME_FIELD: usize = 11;
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).expect("the benchmark needs Linux");
    let (_, after_name) = stat.rsplit_once(')').unwrap();
    let user_and_system = after_name.split_whitespace().skip(USER_TIME_FIELD).take(2);
    TICK * user_and_system.map(|ticks| ticks.parse::<u32>().unwrap()).sum()
}

/// Over the last minute.
pub fn load_average() -> String {
    let averages = fs::read_to_string("/proc/loadavg").expect("the benchmark needs Linux");
    averages.split(' ').next().unwrap().to_owned()
}
