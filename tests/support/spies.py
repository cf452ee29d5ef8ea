"""Scripts for a page, which stand in for a part of the browser and write down what it is asked."""

# A browser has this only on https or localhost, and Chromium for Linux never has it.
CAN_SHARE = "navigator.share = async ({ url }) => { window.shared = url; };"

SYNTHESISER = """
window.spoken = [];
window.cancelled = 0;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [
    { name: "cloud", lang: "id-ID", localService: false },
    { name: "device", lang: "id_ID", localService: true },
    { name: "Bubbles", lang: "en-US", localService: true },
    { name: "english", lang: "en-GB", localService: true },
  ],
  speak(utterance) {
    spoken.push({ text: utterance.text, voice: utterance.voice.name });
    if (!window.stuck) requestAnimationFrame(() => utterance.onend?.());
  },
  cancel() { cancelled++; },
}});
"""

# Writes down each buffer that is started. For a loop, it compares the two loop points as decoded.
SOUND_LOG = """
window.started = [];
window.looping = new Set();
const { start, stop } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (when, offset, ...rest) {
  const sound = { at: Date.now(), offset };
  if (this.loop) {
    const samples = this.buffer.getChannelData(0);
    const round = (point) => {
      const index = Math.round(point * this.buffer.sampleRate);
      return samples.slice(index - 1, index + 5000);
    };
    const [first, last] = [round(this.loopStart), round(this.loopEnd)];
    sound.loop = this.loopEnd - this.loopStart;
    sound.jump = first[0] - last[0];
    sound.mismatch = Math.hypot(...first.map((each, i) => each - last[i])) / Math.hypot(...first);
    looping.add(this);
  }
  started.push(sound);
  start.call(this, when, offset, ...rest);
};
AudioBufferSourceNode.prototype.stop = function (when) {
  looping.delete(this);
  stop.call(this, when);
};
window.tones = 0;
OscillatorNode.prototype.start = () => tones++;
OscillatorNode.prototype.stop = () => {};
window.decoded = 0;
const { decodeAudioData } = AudioContext.prototype;
AudioContext.prototype.decodeAudioData = function (bytes) {
  return decodeAudioData.call(this, bytes).finally(() => decoded++);
};
"""


def says(tv, words):
    """Waits for the browser's voice to say a line with these words, and returns that voice."""
    line = "(words) => spoken.find(({ text }) => text.includes(words))"
    return tv.wait_for_function(line, arg=words).json_value()["voice"]
