/** A burst of filtered noise or a tone, which slides between two pitches as it dies away. */
interface Voice {
  wave: OscillatorType | 'noise';
  from: number;
  to: number;
  seconds: number;
  gain: number;
  delay?: number;
}

function knock(delay: number, pitch: number, gain: number): Voice {
  return { wave: 'noise', from: pitch, to: pitch * 0.7, seconds: 0.045, gain, delay };
}

function note(delay: number, pitch: number, seconds = 0.3): Voice {
  return { wave: 'sine', from: pitch, to: pitch, seconds, gain: 0.25, delay };
}

const SOUNDS = {
  dice: [0, 0.07, 0.12, 0.21, 0.27, 0.38, 0.44].map((delay, index) =>
    knock(delay, 2600 - (index % 3) * 500, 1 - delay * 1.6),
  ),
  step: [knock(0, 700, 0.6)],
  card: [{ wave: 'noise', from: 2500, to: 5000, seconds: 0.12, gain: 0.3 }],
  melee: [knock(0, 3200, 0.9), { wave: 'triangle', from: 1900, to: 1750, seconds: 0.2, gain: 0.2 }],
  arrow: [{ wave: 'noise', from: 3400, to: 900, seconds: 0.25, gain: 0.5 }],
  bullet: [0, 0.09].map(
    (delay): Voice => ({ wave: 'noise', from: 1600, to: 200, seconds: 0.13, gain: 1, delay }),
  ),
  beam: [{ wave: 'sawtooth', from: 1500, to: 180, seconds: 0.25, gain: 0.16 }],
  flame: [{ wave: 'noise', from: 350, to: 900, seconds: 0.6, gain: 0.8 }],
  lob: [{ wave: 'sine', from: 220, to: 90, seconds: 0.16, gain: 0.6 }],
  spell: [note(0, 660), note(0.07, 880), note(0.14, 1320, 0.45)],
  heal: [note(0, 523), note(0.12, 784, 0.45)],
  alarm: [note(0, 740, 0.16), note(0.18, 554, 0.16), note(0.36, 740, 0.2)],
  blast: [
    { wave: 'noise', from: 700, to: 50, seconds: 0.7, gain: 1.6 },
    { wave: 'sine', from: 90, to: 35, seconds: 0.5, gain: 0.8 },
  ],
  hit: [{ wave: 'sine', from: 170, to: 70, seconds: 0.12, gain: 0.7 }],
  fall: [knock(0.2, 600, 0.9), knock(0.31, 800, 0.5)],
  door: [{ wave: 'noise', from: 300, to: 650, seconds: 0.3, gain: 0.4 }],
} satisfies Record<string, Voice[]>;
export type SoundName = keyof typeof SOUNDS;

const VOLUME = 0.22;
const SILENCE = 0.0001;

let muted = false;
let audio: { context: AudioContext; noise: AudioBuffer } | undefined;

export function setMuted(value: boolean): void {
  muted = value;
}

function openAudio(): NonNullable<typeof audio> {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, noise };
}

function sing(voice: Voice, context: AudioContext, noise: AudioBuffer): void {
  const start = context.currentTime + (voice.delay ?? 0);
  const end = start + voice.seconds;
  const level = new GainNode(context);
  level.gain.setValueAtTime(voice.gain * VOLUME, start);
  level.gain.exponentialRampToValueAtTime(SILENCE, end);
  level.connect(context.destination);

  const pitched =
    voice.wave === 'noise'
      ? new BiquadFilterNode(context, { type: 'bandpass', Q: 1.4 })
      : new OscillatorNode(context, { type: voice.wave });
  pitched.frequency.setValueAtTime(voice.from, start);
  pitched.frequency.exponentialRampToValueAtTime(voice.to, end);
  pitched.connect(level);

  const source =
    pitched instanceof OscillatorNode
      ? pitched
      : new AudioBufferSourceNode(context, { buffer: noise });
  if (source !== pitched) source.connect(pitched);
  source.start(start);
  source.stop(end);
}

export function playSound(name: SoundName): void {
  // A browser refuses to make sound before the first click or key.
  if (muted || !navigator.userActivation.hasBeenActive) return;
  audio ??= openAudio();
  for (const voice of SOUNDS[name]) sing(voice, audio.context, audio.noise);
}
