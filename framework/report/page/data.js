// Unpacks the data that `shoat summary html` embeds: gzipped JSON in base64.

async function unpack(id) {
  const packed = atob(byId(id).textContent);
  const bytes = new Uint8Array(packed.length);
  for (let i = 0; i < packed.length; i++) bytes[i] = packed.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
  return JSON.parse(await new Response(stream).text());
}

// The logs are most of a report, so each chunk of them stays packed until a test in it is opened.
class Details {
  constructor(testsAChunk) {
    this.testsAChunk = testsAChunk;
    this.chunkId = null;
    this.chunk = null;
  }

  async of(test, row, run) {
    const id = `details-${Math.floor(test / this.testsAChunk)}`;
    if (id !== this.chunkId) {
      this.chunkId = id;
      this.chunk = unpack(id);
    }
    return (await this.chunk)[`${row}:${run}`] || {};
  }
}

// Members that are empty or zero may be absent from the data.
async function loadSummary() {
  const summary = await unpack('summary');
  summary.runs = summary.runs.map((run) => ({name: '', counts: {}, changes: {}, ...run}));
  summary.driver = summary.site && summary.site.driver;
  return summary;
}
