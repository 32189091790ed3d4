// The beeper's samples, and speech.

/** A sound that is cut off fades with this time constant, in seconds, or it would click. */
const FADE = 0.005;

export class Beeper {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {{source: AudioBufferSourceNode, gain: GainNode} | undefined} */
  #playing;

  /**
   * Replaces whatever is playing.
   * @param {Float32Array} samples
   * @param {number} sampleRate
   */
  play(samples, sampleRate) {
    // Until the player has done something, a browser would keep the sound and play it late.
    if (!samples.length || navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
    this.stop();
    const context = (this.#context ??= new AudioContext());
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.getChannelData(0).set(samples);
    const playing = { source: new AudioBufferSourceNode(context, { buffer }), gain: new GainNode(context) };
    this.#playing = playing;
    playing.source.connect(playing.gain).connect(context.destination);
    playing.source.addEventListener("ended", () => {
      playing.gain.disconnect();
      // A running context keeps the device and a thread awake.
      if (this.#playing === playing) context.suspend().catch(console.warn);
    });
    playing.source.start();
    context.resume().catch(console.warn);
  }

  stop() {
    if (!this.#context || !this.#playing) return;
    const now = this.#context.currentTime;
    this.#playing.gain.gain.setTargetAtTime(0, now, FADE);
    this.#playing.source.stop(now + 8 * FADE);
  }
}

export class Voice {
  #loop;
  /** @type {SpeechSynthesisUtterance | undefined} */
  #speaking;

  /** @param {import("./loop.js").Loop} loop */
  constructor(loop) {
    this.#loop = loop;
  }

  /**
   * @param {string} words
   * @param {string} lang
   * @param {number} rate
   */
  speak(words, lang, rate) {
    if (!window.speechSynthesis) return this.#report(false);
    this.hush();
    const utterance = Object.assign(new SpeechSynthesisUtterance(words), { lang, rate });
    this.#speaking = utterance;
    /** @param {boolean} succeeded */
    const end = (succeeded) => this.#speaking === utterance && this.#report(succeeded);
    utterance.addEventListener("end", () => end(true));
    // No page may speak before the player's first key or click, which is no fault of the voice.
    utterance.addEventListener("error", ({ error }) => end(["not-allowed", "interrupted", "canceled"].includes(error)));
    speechSynthesis.speak(utterance);
  }

  hush() {
    this.#speaking = undefined;
    window.speechSynthesis?.cancel();
  }

  /** @param {boolean} succeeded */
  #report(succeeded) {
    // The turn that asked for the words may still be going on.
    queueMicrotask(() => this.#loop.act((page) => page.spoken(succeeded)));
  }
}
