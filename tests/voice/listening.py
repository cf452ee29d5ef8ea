"""A TV page with no speech synthesis of its own, and a note of what it plays."""

# The voice is told from the music by its bytes, which come over the socket and through `atob`.
HEARD = """
delete window.speechSynthesis;
window.played = [];
const fromHub = new Set();
const voices = new WeakSet();
const decodeText = window.atob;
window.atob = (text) => {
  const bytes = decodeText(text);
  fromHub.add(bytes.length);
  return bytes;
};
const decode = AudioContext.prototype.decodeAudioData;
AudioContext.prototype.decodeAudioData = async function (bytes) {
  const isVoice = fromHub.has(bytes.byteLength);
  const buffer = await decode.call(this, bytes);
  if (isVoice) voices.add(buffer);
  return buffer;
};
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...when) {
  if (voices.has(this.buffer)) {
    const sound = { buffer: this.buffer, at: Date.now() };
    this.playbackRate.value = window.hurry ?? 1;
    // The caption is drawn a moment after the line begins.
    setTimeout(() => {
      played.push({ ...sound, caption: document.querySelector(".caption")?.textContent ?? "" });
    });
  }
  return start.apply(this, when);
};
"""


def listening_tv(guests, table, **options):
    tv = guests.tv_of(table, script=HEARD, **options)
    tv.mouse.click(1, 1)
    return tv
