//! The keys of `theme.toml`. `assets/themes/oak/theme.toml` explains each.

use std::collections::BTreeMap;

use bevy::{math::curve::EaseFunction, prelude::Message};
use serde::Deserialize;

use super::value::{Between, Colour, FileName};

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Style {
    pub background: Background,
    pub board: BoardStyle,
    pub squares: Squares,
    pub pieces: Pieces,
    pub marks: Marks,
    pub panel: Panel,
    pub animation: Animation,
    pub sounds: BTreeMap<Cue, FileName>,
}

// Pictures have no field here, because `Theme::picture` finds them by their key. Nor have the colours that only
// pictures use, through `var(--table-key)`.

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Background {
    pub base: Colour,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct BoardStyle {
    pub surface: Colour,
    pub grid: Colour,
    pub frame: Colour,
    pub coordinates: Colour,
    pub shadow: Colour,
    pub frame_width: Between<0, 15>,
    pub grid_width: Between<0, 20>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Squares {
    pub goal: Colour,
    pub throne: Colour,
    pub attackers: Colour,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Pieces {
    pub attacker: Colour,
    pub defender: Colour,
    pub shadow: Colour,
    pub size: Between<30, 150>,
    pub king_size: Between<30, 150>,
    pub lifted_size: Between<100, 200>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Marks {
    pub hover: Colour,
    pub selected: Colour,
    pub premove: Colour,
    pub last_move: Colour,
    pub refusal: Colour,
    pub target: Colour,
    pub capture: Colour,
    pub strike: Colour,
    pub road: Colour,
    pub ring: Colour,
    pub enclosed: Colour,
    pub victory: Colour,
    pub defeat: Colour,
    pub draw: Colour,
    pub advice: Colour,
    pub threat: Colour,
    pub pen: Colour,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct Panel {
    pub card: Colour,
    pub border: Colour,
    pub button: Colour,
    pub button_hover: Colour,
    pub highlight: Colour,
    pub text: Colour,
    pub quiet_text: Colour,
    pub accent: Colour,
    pub text_on_accent: Colour,
    pub warning: Colour,
    pub backdrop: Colour,
    pub corner_radius: Between<0, 2400>,
    pub text_size: Between<1200, 1800>,
    pub font: FileName,
    pub heading_font: FileName,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Animation {
    pub slide: Seconds,
    pub lift: Seconds,
    pub capture: Seconds,
    pub entrance: Seconds,
    pub mark: Seconds,
    pub ending: Seconds,
    pub finale: Seconds,
    pub message: Seconds,
    pub reply: Seconds,
    pub easing: Easing,
}

pub(crate) type Seconds = Between<0, 1000>;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Easing(pub EaseFunction);

impl TryFrom<String> for Easing {
    type Error = String;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let known = [
            ("linear", EaseFunction::Linear),
            ("ease-in", EaseFunction::CubicIn),
            ("ease-out", EaseFunction::CubicOut),
            ("ease-in-out", EaseFunction::CubicInOut),
            ("overshoot", EaseFunction::BackOut),
            ("bounce", EaseFunction::BounceOut),
        ];
        let found = known.iter().find(|(word, _)| *word == name);
        found.map(|&(_, function)| Self(function)).ok_or_else(|| known.map(|(word, _)| word).join(", "))
    }
}

/// Something that has a sound. As a message, it asks for that sound now.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cue {
    PickUp,
    PutDown,
    Capture,
    Warning,
    Refusal,
    Win,
    Lose,
    Draw,
}
