//! Backing everything up, and restoring it.

use std::{fs, io::Write};

use crate::{ESCAPE, player::Player};

/// Has two games, one set of house rules, a theme, progress, a position in the editor, and sound turned off.
const BACKUP: &[u8] = include_bytes!("samples/backup-v1.zip");

pub fn zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::DEFAULT).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn assert_has_all_of_the_sample(player: &mut Player) {
    player.until_themed("board.surface", "#123456");
    player.choose("Games");
    ["Åsa", "Defenders won"].into_iter().for_each(|words| player.assert_reads(words));
    player.choose_all(&["Close", "Learn"]);
    ["2 of 24 done", "Go on with the position"].into_iter().for_each(|words| player.assert_reads(words));
    player.choose_all(&["Close", "New game"]);
    player.choose_starting("Rule set: ");
    player.choose_all(&["Yule rules", "Close"]);
}

#[test]
fn a_backup_of_version_1_restores_whole_and_so_does_a_backup_of_that() {
    let mut player = Player::new();
    player.drop_file("old.tablut", BACKUP);
    player.assert_reads("New here: 2 games, 1 set of house rules and 1 theme.");
    let mut player = player.restart();
    assert_has_all_of_the_sample(&mut player);
    player.play("a4-a1");
    player.choose_all(&["Settings", "Back up everything"]);

    let mut other = Player::new();
    other.drop_file("new.tablut", &player.files[0]);
    other.assert_reads("New here: 3 games");
    let mut other = other.restart();
    assert_has_all_of_the_sample(&mut other);
    assert!(fs::read_to_string(other.path().join("settings.toml")).unwrap().contains("muted = true"));
}

#[test]
fn restoring_merges_and_never_deletes() {
    let mut player = Player::with_files(&[
        ("game.otg", b"i4-i1"),
        ("games/7.otg", b"a4-a2"),
        ("settings.toml", b"volume = 20"),
        ("progress.toml", b"lessons = ['several']"),
        ("themes/mine/theme.toml", b"name = 'Another'"),
    ]);
    let backup = zip(&[
        ("backup.toml", "version = 1"),
        ("games/7.otg", ESCAPE),
        ("settings.toml", "volume = 90\nmuted = true"),
        ("progress.toml", "lessons = ['moving']"),
        ("themes/mine/theme.toml", "name = 'Mine'"),
    ]);
    player.drop_file("a.tablut", &backup);
    player.assert_reads("New here: 1 game, 0 sets of house rules and 1 theme.");
    player.drop_file("a.tablut", &backup);
    player.assert_reads("New here: 0 games, 0 sets of house rules and 0 themes.");

    let mut player = player.restart();
    assert_eq!(player.moves(), "i4-i1");
    let read = |name| fs::read_to_string(player.path().join(name)).unwrap();
    assert!(["volume = 20", "muted = true"].iter().all(|line| read("settings.toml").contains(line)));
    assert_eq!(["themes/mine/theme.toml", "themes/mine-2/theme.toml"].map(read), ["name = 'Another'", "name = 'Mine'"]);
    player.choose("Games");
    player.assert_reads("Your games (3)");
    player.choose_all(&["Close", "Learn"]);
    player.assert_reads("2 of 24 done");
}

#[test]
fn a_bad_backup_is_named_and_a_bad_part_costs_only_itself() {
    let mut player = Player::new();
    for (bytes, words) in [
        (BACKUP[..BACKUP.len() / 2].to_vec(), "a.tablut: the file is damaged"),
        (Vec::new(), "a.tablut: the file is damaged"),
        (zip(&[("games/7.otg", ESCAPE)]), "there is no backup.toml in it"),
        (zip(&[("backup.toml", "version = 2")]), "has version 2"),
    ] {
        player.drop_file("a.tablut", bytes);
        player.assert_reads(words);
    }
    let outside = ("copy/themes/../../../outside/theme.toml", "");
    let files =
        [("copy/backup.toml", "version = 1"), ("copy/rules/1.toml", "name ="), ("copy/games/7.otg", ESCAPE), outside];
    player.drop_file("a.zip", zip(&files));
    ["New here: 1 game, 0 sets of house rules and 0 themes", "rules/1.toml, line 1"]
        .into_iter()
        .for_each(|words| player.assert_reads(words));
}

#[test]
fn backing_up_again_adds_no_game_and_a_stray_file_does_not_become_one() {
    let mut player = Player::with_files(&[("game.otg", b"a4-a1"), ("games/desktop.ini", b"[View]")]);
    player.choose_all(&["Games", "Close", "Undo"]);
    player.play("d1-d3");
    player.choose_all(&["Learn", "Lessons"]);
    player.keys("s");
    player.choose_all(&["Back up everything", "Back up everything"]);
    let mut other = Player::new();
    other.drop_file("a.tablut", &player.files[1]);
    other.assert_reads("New here: 2 games");
}
