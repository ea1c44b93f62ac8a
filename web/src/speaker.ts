// Plays the levels that the program has decoded.

import type { App } from "./app.ts";

/** The mixer's. At another rate the blocks of the music would not join without a click. */
const RATE = 44_100;
/** So many seconds of music are kept ready, for when the program is busy. */
const MUSIC_AHEAD = 3;
const MOST_AT_ONCE = 32;

export function playSounds(app: App): void {
  let speaker: Speaker | undefined;
  let musicVolume = 0;
  // A browser keeps a page silent until the player has done something in it.
  const wake = () => {
    if (!navigator.userActivation?.hasBeenActive || typeof AudioContext === "undefined") return;
    speaker ??= new Speaker(() => app.send({ type: "moreMusic" }));
    speaker.setMusic(musicVolume, false);
  };
  for (const type of ["pointerdown", "pointerup", "keydown"]) addEventListener(type, wake);
  app.on("sound", ({ rate, channels, volume, bytes }) => {
    const levels = Float32Array.from(new Int16Array(bytes.buffer), (level) => level / 32768);
    speaker?.play(levels, channels, rate, volume);
  });
  app.on("music", ({ volume, isNew }) => {
    musicVolume = volume;
    speaker?.setMusic(volume, isNew);
  });
  app.on("musicBlock", ({ bytes }) => speaker?.addMusic(new Float32Array(bytes.buffer)));
}

class Speaker {
  #context = new AudioContext({ sampleRate: RATE });
  #askForMusic: () => void;
  #playing = 0;
  #music: GainNode | undefined;
  /** The frame at which the music that has come runs out. */
  #musicEnd = 0;
  #hasAsked = false;

  constructor(askForMusic: () => void) {
    this.#askForMusic = askForMusic;
  }

  play(levels: Float32Array, channels: number, rate: number, volume: number): void {
    if (this.#playing >= MOST_AT_ONCE || levels.length < channels) return;
    const source = this.#source(levels, channels, rate);
    source.connect(this.#gain(volume));
    source.onended = () => this.#playing--;
    source.start();
    this.#playing++;
  }

  setMusic(volume: number, isNew: boolean): void {
    void this.#context.resume();
    if (isNew || volume === 0) {
      this.#music?.disconnect();
      [this.#music, this.#musicEnd] = [undefined, 0];
    }
    if (volume === 0) return;
    this.#music ??= this.#gain(volume);
    this.#music.gain.value = volume / 100;
    this.#keepAhead();
  }

  addMusic(levels: Float32Array): void {
    this.#hasAsked = false;
    if (!this.#music) return;
    const start = Math.max(this.#musicEnd, Math.ceil((this.#context.currentTime + 0.05) * RATE));
    const source = this.#source(levels, 2, RATE);
    source.connect(this.#music);
    source.onended = () => this.#keepAhead();
    source.start(start / RATE);
    this.#musicEnd = start + levels.length / 2;
    this.#keepAhead();
  }

  #keepAhead(): void {
    const ahead = this.#musicEnd / RATE - this.#context.currentTime;
    if (!this.#music || this.#hasAsked || ahead > MUSIC_AHEAD) return;
    this.#hasAsked = true;
    this.#askForMusic();
  }

  #gain(volume: number): GainNode {
    const gain = new GainNode(this.#context, { gain: volume / 100 });
    gain.connect(this.#context.destination);
    return gain;
  }

  #source(levels: Float32Array, channels: number, rate: number): AudioBufferSourceNode {
    const buffer = this.#context.createBuffer(channels, Math.floor(levels.length / channels), rate);
    for (let channel = 0; channel < channels; channel++) {
      const frames = buffer.getChannelData(channel);
      for (let frame = 0; frame < frames.length; frame++) {
        frames[frame] = levels[frame * channels + channel] ?? 0;
      }
    }
    return new AudioBufferSourceNode(this.#context, { buffer });
  }
}
