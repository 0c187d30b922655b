//! Plays the theme's sound for each cue.

use bevy::{platform::collections::HashMap, prelude::*};
use bevy_kira_audio::prelude::*;

use crate::{
    schedule::Step,
    settings::Settings,
    theme::{Cue, Theme},
};

#[derive(Resource, Default)]
struct Sounds(HashMap<Cue, Handle<AudioSource>>);

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin).init_resource::<Sounds>();
    app.add_systems(Update, (load_sounds.run_if(resource_changed::<Theme>), play_cues).chain().in_set(Step::Output));
}

fn load_sounds(theme: Res<Theme>, mut sources: ResMut<Assets<AudioSource>>, mut sounds: ResMut<Sounds>) {
    sounds.0 = theme.sounds().map(|(cue, sound)| (cue, sources.add(AudioSource { sound: sound.clone() }))).collect();
}

fn play_cues(
    mut cues: MessageReader<Cue>,
    mut last_sent: Local<Option<Handle<AudioInstance>>>,
    audio: Res<Audio>,
    sounds: Res<Sounds>,
    settings: Res<Settings>,
) {
    // With no sound device the queue never drains, so nothing more goes in while a sound waits there.
    let no_device = last_sent.as_ref().is_some_and(|sent| audio.state(sent) == PlaybackState::Queued);
    if no_device || settings.muted || settings.volume == 0 {
        cues.clear();
        return;
    }
    // The square of the slider's position is close to how loudness is heard.
    let decibels = 40.0 * (f32::from(settings.volume) / 100.0).log10();
    for sound in cues.read().filter_map(|cue| sounds.0.get(cue)) {
        *last_sent = Some(audio.play(sound.clone()).with_volume(decibels).handle());
    }
}
