"""wordsquare.solve in Pyodide against npm's wordsearch-algo, which is AGPL and is installed for this alone."""

from statistics import median

from sitebuild import tools

from .lab import HERE, heading, row

PEER = HERE / "peer"
_RACE = """(data) => new Promise((resolve, reject) => {
  const worker = new Worker("/race.js", { type: "module" });
  worker.onmessage = (event) => resolve(event.data);
  worker.onerror = reject;
  worker.postMessage(data);
})"""


def run(lab):
    if not PEER.exists():
        tools.run("npm", "install", "--silent", "--prefix", PEER, "wordsearch-algo@2.1.2", "esbuild@0.28.2")
    bundle = f"--outfile={lab.folder / 'peer.js'}"
    tools.run("npx", "esbuild", "wordsearch-algo", "--bundle", "--format=esm", "--log-level=error", bundle, cwd=PEER)
    lab.publish("workloads.json", lab.workloads)
    page = lab.browser.new_page()
    page.goto(f"{lab.url}/site/licences.txt")  # any page of the origin
    results = page.evaluate(_RACE, {"folder": f"{lab.url}/site/{lab.static}/runtime/", "runs": lab.runs})
    page.close()

    heading("Workload", "Matches", "wordsearch-algo, ms", "Wordsquare, ms", "Speed")
    for name, runs in results.items():
        (matches,) = {matches for run in runs for _, matches in run}  # every run of both agrees
        peer, ours = (median(run[side][0] for run in runs) for side in (0, 1))
        row(name, f"{matches:,}", f"{peer:,.1f}", f"{ours:,.1f}", f"{peer / ours:.2f}×")
