//! Short synthesised sounds.

use std::cell::OnceCell;

use rand::RngExt;
use seabattle_engine::chance::dice;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext, AudioContextState, AudioNode, AudioParam, OscillatorType};

use super::dom::ignore_answer;
use crate::web::queue;

#[derive(Clone, Copy)]
pub enum Sound {
    Miss,
    Hit,
    Sunk,
    Won,
    Lost,
    /// A pen on paper.
    Mark,
}

#[derive(Clone, Copy)]
enum Voice {
    Tone,
    /// Noise with everything above the pitch taken out.
    Rush,
}

/// A voice, its start and length in seconds, its first and last pitch in hertz, and its loudness.
struct Note(Voice, f32, f32, f32, f32, f32);

impl Sound {
    fn notes(self) -> &'static [Note] {
        use Voice::{Rush, Tone};
        match self {
            Self::Miss => {
                &[Note(Tone, 0.0, 0.11, 280.0, 620.0, 0.12), Note(Rush, 0.02, 0.22, 1800.0, 500.0, 0.05)]
            }
            Self::Hit => {
                &[Note(Tone, 0.0, 0.22, 190.0, 60.0, 0.3), Note(Rush, 0.0, 0.25, 1400.0, 160.0, 0.25)]
            }
            Self::Sunk => &[
                Note(Tone, 0.0, 0.45, 150.0, 42.0, 0.32),
                Note(Rush, 0.0, 0.7, 1100.0, 90.0, 0.3),
                Note(Tone, 0.32, 0.1, 260.0, 480.0, 0.06),
                Note(Tone, 0.45, 0.1, 210.0, 390.0, 0.05),
            ],
            Self::Won => &[
                Note(Tone, 0.0, 0.3, 392.0, 392.0, 0.14),
                Note(Tone, 0.12, 0.3, 523.3, 523.3, 0.14),
                Note(Tone, 0.24, 0.3, 659.3, 659.3, 0.14),
                Note(Tone, 0.36, 0.8, 784.0, 784.0, 0.14),
            ],
            Self::Lost => {
                &[Note(Tone, 0.0, 0.4, 329.6, 329.6, 0.12), Note(Tone, 0.22, 0.8, 261.6, 261.6, 0.12)]
            }
            Self::Mark => {
                &[Note(Rush, 0.0, 0.09, 2600.0, 1200.0, 0.08), Note(Tone, 0.0, 0.07, 520.0, 440.0, 0.05)]
            }
        }
    }
}

#[derive(Default)]
pub(super) struct Speaker(OnceCell<Option<Output>>);

#[derive(Clone)]
struct Output {
    context: AudioContext,
    /// A second of white noise, which is longer than any note.
    noise: AudioBuffer,
}

impl Output {
    fn open() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        let (rate, mut dice) = (context.sample_rate(), dice(&["noise"]));
        let samples: Vec<f32> = (0..rate as u32).map(|_| dice.random::<f32>() * 2.0 - 1.0).collect();
        let noise = context.create_buffer(1, rate as u32, rate)?;
        noise.copy_to_channel(&samples, 0)?;
        Ok(Self { context, noise })
    }
}

impl Speaker {
    pub fn wake(&self) {
        let context = self.0.get_or_init(|| Output::open().ok()).as_ref().map(|output| &output.context);
        if let Some(context) = context.filter(|context| context.state() != AudioContextState::Running) {
            ignore_answer(context.resume());
        }
    }

    pub fn play(&self, sound: Sound) {
        let Some(Some(output)) = self.0.get() else { return };
        // The pitch varies a little, so that a sound heard many times does not grate.
        let detune = 0.95 + js_sys::Math::random() as f32 * 0.1;
        for note in sound.notes() {
            // Each gets a task of its own, so that the move is drawn first. A note that fails is just not heard.
            let output = output.clone();
            queue::after(0, move || drop(note.play(&output, detune))).forget();
        }
    }
}

impl Note {
    fn play(&self, output: &Output, detune: f32) -> Result<(), JsValue> {
        let speaker = &output.context;
        let &Self(voice, delay, length, first_pitch, last_pitch, loudness) = self;
        let start = speaker.current_time() + f64::from(delay);
        let end = start + f64::from(length);
        let glide = |pitch: AudioParam| {
            pitch.set_value_at_time(first_pitch * detune, start)?;
            pitch.exponential_ramp_to_value_at_time(last_pitch * detune, end)
        };
        let source: AudioNode = match voice {
            Voice::Tone => {
                let tone = speaker.create_oscillator()?;
                tone.set_type(OscillatorType::Triangle);
                glide(tone.frequency())?;
                tone.start_with_when(start)?;
                tone.stop_with_when(end)?;
                tone.into()
            }
            Voice::Rush => {
                let (noise, filter) = (speaker.create_buffer_source()?, speaker.create_biquad_filter()?);
                noise.set_buffer(Some(&output.noise));
                glide(filter.frequency())?;
                noise.connect_with_audio_node(&filter)?;
                noise.start_with_when_and_grain_offset_and_grain_duration(start, 0.0, length.into())?;
                filter.into()
            }
        };
        let envelope = speaker.create_gain()?;
        envelope.gain().set_value_at_time(0.0, start)?;
        envelope.gain().linear_ramp_to_value_at_time(loudness, start + 0.008)?;
        envelope.gain().exponential_ramp_to_value_at_time(0.001, end)?;
        source.connect_with_audio_node(&envelope)?.connect_with_audio_node(&speaker.destination())?;
        Ok(())
    }
}
