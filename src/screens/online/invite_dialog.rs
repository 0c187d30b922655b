//! The dialog in which the player sets the terms of an online game or of one by link, and those that it leads to.

use tablut_online::{Clock, NewGame, SideChoice};

use super::terms;
use crate::{
    net::{CreateGame, Lobby, Network, time_control},
    screens::{by_link::OpenLinkGame, new_game, prelude::*},
    settings::OnlineOptions,
    storage::HouseRules,
};

const DAYS: [u32; 3] = [1, 3, 7];

fn choose(gui: &Gui, change: impl FnOnce(&mut OnlineOptions) + Send + 'static) {
    gui.change(|settings: &mut Settings| change(&mut settings.online));
}

pub(super) fn show(panels: Panels, settings: Res<Settings>, lobby: Res<Lobby>) {
    let (options, rules) = (&settings.online, &settings.new_game.rules);
    let frame =
        DialogFrame::new(if options.by_link { "link-title" } else { "online-invite" }, 460.0).anchored(Anchor::High);
    let gui = &panels.gui();
    let begin = if options.by_link { begin_by_link(gui, &settings) } else { create(gui, &settings, &lobby) };
    panels.show_form(DialogFrame { is_tall: true, ..frame }, vec![begin], |ui, gui| {
        let Gui { words, look, .. } = gui;
        if options.by_link {
            small_print(ui, look, words.get("link-detail"));
        }
        let row = next_row(ui, CONTROL);
        new_game::show_own_name(ui, gui, &settings.new_game, row);
        show_sides(ui, gui, options.side);
        let clock = (!options.by_link).then(|| (terms::describe_clock(words, options.clock), Dialog::InviteClock));
        new_game::rules_and_clock_tiles(ui, gui, (rules, Dialog::InviteRules), clock);
        if let Some(balance) = new_game::describe_balance(words, rules) {
            small_print(ui, look, balance);
        }
        if !options.by_link && switch(ui, look, &words.get("match-switch"), options.is_match) {
            choose(gui, |options| options.is_match ^= true);
        }
        if !options.by_link && switch(ui, look, &words.get("online-list"), options.is_listed) {
            choose(gui, |options| options.is_listed ^= true);
        }
    });
}

fn show_sides(ui: &mut Ui, gui: &Gui, chosen: SideChoice) {
    let all = [
        (SideChoice::Defenders, gui.words.about("side", Side::Defenders)),
        (SideChoice::Random, gui.words.get("online-by-lot")),
        (SideChoice::Attackers, gui.words.about("side", Side::Attackers)),
    ];
    let tab = |(side, label): &(SideChoice, String)| {
        Button::new(
            if *side == SideChoice::Random { icon::DICE_FIVE } else { "" },
            label.clone(),
            ButtonStyle::Tab(*side == chosen),
        )
    };
    if let Some(side) = button_grid(ui, gui, all.len(), all.iter().map(tab)).map(|index| all[index].0) {
        choose(gui, move |options| options.side = side);
    }
}

fn create(gui: &Gui, settings: &Settings, lobby: &Lobby) -> Button {
    let (mut request, options) =
        (NewGame::new(settings.new_game.rules.clone(), settings.new_game.own_name()), &settings.online);
    (request.side, request.clock, request.is_match, request.is_listed) =
        (options.side, options.clock, options.is_match, options.is_listed);
    gui.button(icon::LINK, "online-create", ButtonStyle::Primary)
        .sends(CreateGame(Box::new(request)))
        .enabled(!lobby.is_creating)
}

fn begin_by_link(gui: &Gui, settings: &Settings) -> Button {
    let (rules, choice) = (Box::new(settings.new_game.rules.clone()), settings.online.side);
    let begin = move |world: &mut World| {
        let side = match choice {
            SideChoice::Attackers => Side::Attackers,
            SideChoice::Defenders => Side::Defenders,
            SideChoice::Random => Side::BOTH[(world.resource::<Network>().random() % 2) as usize],
        };
        world.write_message(OpenLinkGame::New(rules, side));
    };
    gui.button(icon::PLAY, "new-game-confirm", ButtonStyle::Primary).queues(begin)
}

pub(super) fn choose_rules(panels: Panels, settings: Res<Settings>, house_rules: Res<HouseRules>) {
    let remark = |ui: &mut Ui, gui: &Gui| small_print(ui, gui.look, gui.words.get("online-house-rules"));
    if let Some(rules) = new_game::ask_for_rules(&panels, &house_rules, &settings.new_game.rules, remark) {
        panels.gui().change(|settings: &mut Settings| settings.new_game.rules = rules);
    }
}

pub(super) fn choose_clock(panels: Panels, settings: Res<Settings>) {
    let chosen = settings.online.clock;
    new_game::show_clock_dialog(&panels, |ui, gui| {
        let live = chosen.map_or(Some(None), |clock| time_control(clock).map(Some));
        let to_clock = |control: TimeControl| Clock::Live {
            seconds: control.seconds.get().into(),
            increment: control.increment.into(),
        };
        let live = new_game::show_time_controls(ui, gui, live).map(|control| control.map(to_clock));
        let days = DAYS.map(|days| Some(Clock::Days { days }));
        let tabs = days
            .map(|clock| Button::new("", terms::describe_clock(gui.words, clock), ButtonStyle::Tab(clock == chosen)));
        if let Some(clock) = button_grid(ui, gui, DAYS.len(), tabs).map(|index| days[index]).or(live) {
            choose(gui, move |options| options.clock = clock);
        }
        small_print(ui, gui.look, gui.words.get("online-clock-detail"));
    });
}
