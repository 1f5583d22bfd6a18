use super::*;

/// A letter is a wrong output, `!` a crash, `_` a time-out, and `?` unsure.
fn fingerprint(signs: &str) -> Fingerprint {
    let trace = |sign: char| match sign {
        '.' => Trace::Passed,
        '!' => Trace::Crashed,
        '_' => Trace::Slow,
        '?' => Trace::Unsure,
        _ => Trace::Wrong(sign as u16),
    };
    signs.chars().enumerate().map(|(place, sign)| (place.to_string(), trace(sign))).collect()
}

#[test]
fn only_a_close_match_is_named() {
    let mistakes = [
        ("few", "aaaa................"),
        ("twin", "bbbb................"),
        ("more", "aaaaaaa............."),
        ("slow", "..............__??.."),
        ("most", "cccccccccccccccccc.."),
    ];
    let mistakes = mistakes.map(|(anchor, signs)| (String::from(anchor), fingerprint(signs)));
    for (attempt, wanted) in [
        ("aaaa................", "few"),
        ("x!xx................", "few twin"),
        (".xxxxxx.............", "more"),
        ("xx..................", ""),
        ("____................", ""),
        ("..............___...", "slow"),
        ("cccccccccccccccccc..", "most"),
        ("xxxxxxxxxxxxxxxxxx..", ""),
        ("....................", ""),
        // The user has added the last cases.
        ("aaaa................xxxxxxxx", "few"),
        ("....................xxxxxxxx", ""),
    ] {
        let named: Vec<&str> = closest(&fingerprint(attempt), &mistakes)
            .into_iter()
            .map(|(anchor, _)| anchor)
            .collect();
        assert_eq!(named.join(" "), wanted, "{attempt}");
    }
}

#[test]
fn a_table_is_read_back() {
    let cells = fingerprint(".a!_?")
        .into_iter()
        .map(|(name, trace)| format!("{name}\t.\t{}\n", trace.cell()));
    let text = format!(
        "# a\n\n[one]\tz\n0\t.\n\n[two]\tx\ty\n{}\n[three]\tz\n9\t.\n",
        cells.collect::<String>()
    );
    assert_eq!(
        stored(&text, "two"),
        [("x".into(), fingerprint(".....")), ("y".into(), fingerprint(".a!_?"))]
    );
    assert_eq!(stored(&text, "four"), []);
}

#[test]
fn a_section_gives_its_anchor_and_its_first_sentence() {
    assert_eq!(
        [anchor_of("One-byte line ends"), anchor_of("忘了 `long long`？")],
        ["one-byte-line-ends", "忘了-long-long"]
    );
    assert_eq!(first_sentence("\nIt uses 1.5\nbytes. So there.\n"), "It uses 1.5 bytes.");
    assert_eq!(first_sentence("\n会溢出。要开大。"), "会溢出。");
    assert_eq!(first_sentence("\n```diff\n-a. b\n```"), "");
}
