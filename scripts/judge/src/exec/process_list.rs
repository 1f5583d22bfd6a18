//! Looks at a running program and the processes that it has started, which share its session.

use crate::base::system;
use std::fs;
use std::process::Command;
use std::time::Duration;

/// A Mac has no /proc, and starting `ps` is slow.
const USES_PS: bool = cfg!(target_os = "macos");
pub const INTERVAL: Duration = Duration::from_millis(if USES_PS { 100 } else { 20 });

#[derive(PartialEq, Debug)]
pub struct Member {
    pub pid: i32,
    /// It computes, or it waits for a processor or a disk. Otherwise it sleeps or is blocked.
    pub is_busy: bool,
    /// It has ended, and has not been collected yet.
    pub is_dead: bool,
    pub cpu_time: Duration,
    pub resident_kib: u64,
}

pub fn members(session: i32) -> Vec<Member> {
    if USES_PS {
        ask_ps(session).unwrap_or_default()
    } else {
        read_proc(session)
    }
}

/// Those of this process. Only Linux hands it any that it has not started itself.
pub fn children() -> Vec<i32> {
    let us = std::process::id().to_string();
    let mut pids = pids_in_proc();
    pids.retain(|pid| stat_fields(&format!("/proc/{pid}")).map_or(false, |fields| fields[1] == us));
    pids
}

fn pids_in_proc() -> Vec<i32> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect()
}

fn read_proc(session: i32) -> Vec<Member> {
    let in_session = pids_in_proc().into_iter().filter(|&pid| system::session_of(pid) == session);
    in_session.filter_map(member_in_proc).collect()
}

/// `None` if it has just ended.
fn member_in_proc(pid: i32) -> Option<Member> {
    let fields = stat_fields(&format!("/proc/{pid}"))?;
    // Fields are numbered from 1, and these begin with the third.
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    // Its own time and that of the children it has waited for, in hundredths of a second.
    let ticks = field(14)? + field(15)? + field(16)? + field(17)?;
    let is_busy = fs::read_dir(format!("/proc/{pid}/task")).ok()?.flatten().any(|thread| {
        let fields: Option<Vec<String>> = stat_fields(&thread.path().to_string_lossy());
        fields.map_or(false, |fields| fields[0] == "R" || fields[0] == "D")
    });
    Some(Member {
        pid,
        is_busy,
        is_dead: fields[0] == "Z",
        cpu_time: Duration::from_millis(10 * ticks),
        resident_kib: field(24)? * system::page_kib(),
    })
}

/// The fields of a `stat` file after the program's name, which may itself hold any character.
fn stat_fields(folder: &str) -> Option<Vec<String>> {
    let stat = fs::read(format!("{folder}/stat")).ok()?;
    Some(String::from_utf8_lossy(&stat).rsplit_once(") ")?.1.split(' ').map(String::from).collect())
}

fn ask_ps(session: i32) -> Option<Vec<Member>> {
    let mut ps = Command::new("/bin/ps");
    ps.args(["-A", "-o", "pid=,state=,rss=,time="]).env("LC_ALL", "C");
    let table = ps.output().ok()?.stdout;
    let mut members: Vec<Member> =
        String::from_utf8_lossy(&table).lines().filter_map(member_in_ps).collect();
    members.retain(|member| system::session_of(member.pid) == session);
    Some(members)
}

fn member_in_ps(line: &str) -> Option<Member> {
    let mut words = line.split_whitespace();
    let pid: i32 = words.next()?.parse().ok()?;
    let state = words.next()?;
    let (is_busy, is_dead) = (state.starts_with(['R', 'U']), state.starts_with('Z'));
    let resident_kib: u64 = words.next()?.parse().ok()?;
    let mut seconds: f64 = 0.0;
    for part in words.next()?.split(':') {
        seconds = 60.0 * seconds + part.parse::<f64>().ok()?;
    }
    Some(Member { pid, is_busy, is_dead, cpu_time: Duration::from_secs_f64(seconds), resident_kib })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_of_the_macs_ps_is_read() {
        let cpu_time = Duration::from_millis(61_500);
        let busy = Member { pid: 412, is_busy: true, is_dead: false, cpu_time, resident_kib: 9000 };
        assert_eq!(member_in_ps("  412 Rs    9000   1:01.50"), Some(busy));
        assert!(!member_in_ps("7 S+ 10 0:00.00").unwrap().is_busy);
    }
}
