//! The shape of the code: the order of its layers, and that the order of its systems is never left to chance.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel},
    prelude::*,
};
use tablut::{Options, probe};

/// The modules of `src/`, from the bottom to the top. Each may use only those before it.
const LAYERS: &str = "schedule frames capabilities jobs fault toml_file notices game settings i18n theme storage layout \
                      input view audio computer net navigation import speech ui screens plugins platform probe";

/// The folders of `src/screens/`, in the same way.
const SCREENS: &str = "prelude learn_menu rules_page settings ladder new_game library review tutor lessons play \
                       side_game editor mistakes analysis puzzles by_link online";

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// A file's text without its comments and white space.
fn code_of(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).flat_map(str::split_whitespace).collect()
}

/// The names that follow `prefix` in the paths of some code: `a` in `crate::a::B`, `a` and `c` in `crate::{a::B, c}`.
fn names_after(prefix: &str, code: &str) -> BTreeSet<String> {
    let name = |rest: &str| rest.chars().take_while(|&letter| letter.is_alphanumeric() || letter == '_').collect();
    let mut names = BTreeSet::new();
    for rest in code.match_indices(prefix).map(|(at, _)| &code[at + prefix.len()..]) {
        names.insert(name(rest));
        let mut depth = 0;
        for (at, letter) in rest.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (0, _) => break,
                (1, '{' | ',') => _ = names.insert(name(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names
}

/// `layers` must name all the modules in `folder`, and each may use only those before it.
fn assert_layered(folder: &str, prefix: &str, layers: &str) {
    let layers: Vec<&str> = layers.split_whitespace().collect();
    let mut uses_seen = 0;
    for entry in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let module = entry.file_stem().unwrap().to_str().unwrap();
        if ["lib", "main", "mod"].contains(&module) {
            continue;
        }
        let own = layers.iter().position(|&layer| layer == module);
        let own = own.unwrap_or_else(|| panic!("give {module} its place among the layers, in {}", file!()));
        for file in rust_files(&entry) {
            let code = code_of(&file);
            assert!(!code.contains("super::super::"), "{file:?} hides what it uses behind super::super");
            let mut used = names_after(prefix, &code);
            // From the top file of a module, `super` is the folder.
            if file == entry || file == entry.join("mod.rs") {
                used.extend(names_after("super::", &code));
            }
            let above: Vec<_> = layers[own + 1..].iter().filter(|&&layer| used.contains(layer)).collect();
            assert!(above.is_empty(), "{file:?} uses {above:?}, from above its own layer");
            uses_seen += layers[..own].iter().filter(|&&layer| used.contains(layer)).count();
        }
    }
    assert!(uses_seen > layers.len(), "the paths in {folder} were not understood");
}

#[test]
fn a_module_uses_only_the_layers_below_it() {
    assert_layered("src", "crate::", LAYERS);
}

#[test]
fn a_screen_uses_only_the_screens_before_it() {
    assert_layered("src/screens", "screens::", SCREENS);
}

#[test]
fn only_platform_code_asks_for_the_target() {
    let is_allowed = |file: &Path| {
        ["src/platform", "src/lib.rs", "src/main.rs", "src/probe.rs"].iter().any(|path| file.starts_with(path))
    };
    for file in rust_files(Path::new("src")).into_iter().filter(|file| !is_allowed(file)) {
        let code = code_of(&file);
        let condition = ["target_family", "target_os", "target_arch", "(windows)", "(unix)"]
            .into_iter()
            .find(|word| code.contains(word));
        assert_eq!(condition, None, "{file:?}");
    }
}

#[test]
fn no_system_parameter_has_more_than_twelve_fields() {
    let code: String = rust_files(Path::new("src")).iter().map(|file| fs::read_to_string(file).unwrap()).collect();
    let bodies = code.split("#[derive(SystemParam)]").skip(1).map(|rest| rest.split("\n}").next().unwrap());
    let fields = |body: &str| body.lines().filter(|line| !line.contains("//") && line.ends_with(',')).count();
    assert!((2..=12).contains(&bodies.map(fields).max().unwrap()));
}

#[test]
fn no_two_systems_that_share_data_are_left_in_any_order() {
    let (data, mut options) = (tempfile::tempdir().unwrap(), Options::default());
    options.data_dir = data.path().to_owned();
    let mut app = probe::headless_app(&options);
    // The points at which Bevy applies commands would order some systems by accident, and so hide them.
    let strict =
        ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, auto_insert_apply_deferred: false, ..default() };
    for label in [Update.intern(), probe::DrawPanels.intern()] {
        app.world_mut().schedule_scope(label, |world, schedule| {
            schedule.set_build_settings(strict.clone());
            if let Err(error) = schedule.initialize(world) {
                panic!("{label:?}: {}", error.to_string(schedule.graph(), world));
            }

            schedule.add_systems(|_: ResMut<tablut::Board>| {});
            assert!(schedule.initialize(world).is_err(), "a system with no place in {label:?} must be found");
        });
    }
}
