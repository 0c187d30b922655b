//! Decodes a theme's sound. Kira's own reader would unpack hours of silence from a small file.

use std::io::Cursor;

use bevy_kira_audio::prelude::{Frame, StaticSoundData};
use symphonia::core::{codecs::CodecParameters, formats::TrackType, io::MediaSourceStream};

use crate::fault::Cause;

const MAX_SECONDS: usize = 30;

pub(super) fn decode(bytes: &[u8]) -> Result<StaticSoundData, Cause> {
    let (unknown, damaged) = (|| Cause::new("cause-not-a-sound"), |_| Cause::new("cause-damaged"));
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let probed =
        symphonia::default::get_probe().probe(&Default::default(), stream, Default::default(), Default::default());
    let mut reader = probed.map_err(|_| unknown())?;
    let track = reader.default_track(TrackType::Audio).ok_or_else(unknown)?;
    let (id, Some(CodecParameters::Audio(codec))) = (track.id, &track.codec_params) else { return Err(unknown()) };
    let sample_rate = codec.sample_rate.filter(|rate| (1_000..=192_000).contains(rate)).ok_or_else(unknown)?;
    let mut decoder =
        symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default()).map_err(|_| unknown())?;

    let (mut frames, mut samples) = (Vec::new(), Vec::<f32>::new());
    while let Some(packet) = reader.next_packet().map_err(damaged)? {
        if packet.track_id != id {
            continue;
        }
        let decoded = decoder.decode(&packet).map_err(damaged)?;
        decoded.copy_to_vec_interleaved(&mut samples);
        // A file of floats could be far louder than the volume allows.
        let tame = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
        let front_pair =
            |channels: &[f32]| Frame::new(tame(channels[0]), tame(*channels.get(1).unwrap_or(&channels[0])));
        frames.extend(samples.chunks(decoded.num_planes().max(1)).map(front_pair));
        if frames.len() > MAX_SECONDS * sample_rate as usize {
            return Err(Cause::new("cause-too-long").with("limit", MAX_SECONDS));
        }
    }
    Ok(StaticSoundData { sample_rate, frames: frames.into(), settings: Default::default(), slice: None })
}
