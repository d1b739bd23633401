//! Quiet sounds, made of sine and triangle waves.

use std::cell::OnceCell;

use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use crate::prefs;

thread_local! {
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

#[derive(Clone, Copy)]
pub enum Sound {
    Step,
    Wall,
    Refused,
    Start,
    Message,
    LowTime,
    Win,
    End,
}

impl Sound {
    /// The pitches in hertz, one after another, and how many seconds each rings.
    fn notes(self) -> (&'static [f32], f64) {
        match self {
            Self::Step => (&[520.0], 0.09),
            Self::Wall => (&[165.0], 0.16),
            Self::Refused => (&[200.0, 160.0], 0.1),
            Self::Start => (&[392.0, 587.0], 0.25),
            Self::Message => (&[880.0], 0.15),
            Self::LowTime => (&[988.0, 988.0, 988.0], 0.08),
            Self::Win => (&[523.0, 659.0, 784.0, 1047.0], 0.45),
            Self::End => (&[440.0, 349.0], 0.4),
        }
    }
}

/// Browsers keep a page silent until it is touched, so call this from a touch, click or key.
pub fn unlock() {
    CONTEXT.with(|context| {
        if prefs::get().sound
            && let Some(context) = context.get_or_init(|| AudioContext::new().ok())
            && context.state() == AudioContextState::Suspended
        {
            context.resume().ok();
        }
    });
}

pub fn play(sound: Sound) {
    CONTEXT.with(|context| {
        let running =
            context.get().and_then(Option::as_ref).filter(|it| it.state() == AudioContextState::Running);
        if let Some(context) = running.filter(|_| prefs::get().sound) {
            ring(context, sound).ok();
        }
    });
}

fn ring(context: &AudioContext, sound: Sound) -> Result<(), JsValue> {
    let (pitches, length) = sound.notes();
    let mut start = context.current_time();
    for &pitch in pitches {
        let (oscillator, volume) = (context.create_oscillator()?, context.create_gain()?);
        oscillator.set_type(if pitch < 300.0 { OscillatorType::Triangle } else { OscillatorType::Sine });
        oscillator.frequency().set_value(pitch);
        volume.gain().set_value_at_time(0.001, start)?;
        volume.gain().exponential_ramp_to_value_at_time(0.12, start + 0.006)?;
        volume.gain().exponential_ramp_to_value_at_time(0.001, start + length)?;
        oscillator.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(start + length)?;
        start += 0.11;
    }
    Ok(())
}
