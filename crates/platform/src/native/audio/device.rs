//! A thread that owns the sound device, and lets go of it in silence: an open one never rests.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use geo_vermonter_sound::{RATE, Sound};
use rodio::buffer::SamplesBuffer;
use rodio::{DeviceSinkBuilder, Player, Source};

/// Longer than any sound but the ambience.
const KEPT_OPEN: Duration = Duration::from_secs(15);

enum Order {
    Play { sound: Sound, gain: f32, speed: f32 },
    Ambience { sound: Option<Sound>, gain: f32 },
}

#[derive(Default)]
pub struct Output(Option<Sender<Order>>);

impl Output {
    pub const EXISTS: bool = true;

    pub fn play(&mut self, sound: Sound, gain: f32, speed: f32) {
        self.send(Order::Play { sound, gain, speed });
    }

    pub fn set_ambience(&mut self, sound: Option<Sound>, gain: f32) {
        self.send(Order::Ambience { sound, gain });
    }

    fn send(&mut self, order: Order) {
        let sender = self.0.get_or_insert_with(|| {
            let (sender, orders) = mpsc::channel();
            std::thread::spawn(move || serve(&orders));
            sender
        });
        // The thread has ended if there is no device.
        let _ = sender.send(order);
    }
}

fn serve(orders: &Receiver<Order>) {
    let mut rendered = HashMap::new();
    let mut samples = |sound: Sound| {
        let rate = const { NonZero::new(RATE).expect("it is not zero") };
        let render = || SamplesBuffer::new(NonZero::<u16>::MIN, rate, sound.samples());
        rendered.entry(sound).or_insert_with(render).clone()
    };
    while let Ok(first) = orders.recv() {
        let Ok(mut device) = DeviceSinkBuilder::from_default_device().and_then(|device| {
            device.with_error_callback(|error| log::warn!("Sound: {error}")).open_sink_or_fallback()
        }) else {
            return log::warn!("No sound device could be opened, so the game is silent.");
        };
        device.log_on_drop(false);
        let (mut next, mut ambience) = (Ok(first), None::<(Sound, Player)>);
        loop {
            match next {
                Ok(Order::Play { sound, gain, speed }) => {
                    device.mixer().add(samples(sound).amplify(gain).speed(speed));
                }
                Ok(Order::Ambience { sound, gain }) => {
                    ambience.take_if(|(playing, _)| Some(*playing) != sound);
                    if let Some(sound) = sound {
                        let (_, player) = ambience.get_or_insert_with(|| {
                            let player = Player::connect_new(device.mixer());
                            player.set_volume(gain);
                            player.append(samples(sound).repeat_infinite());
                            (sound, player)
                        });
                        player.set_volume(gain);
                    }
                }
                Err(RecvTimeoutError::Timeout) if ambience.is_some() => {}
                Err(_) => break,
            }
            next = orders.recv_timeout(KEPT_OPEN);
        }
    }
}
