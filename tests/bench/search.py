"""wordsquare.solve in Pyodide against npm's wordsearch-algo, which is AGPL and is installed for this alone."""

from statistics import median

from . import peers
from .lab import heading, row

_TARGETS = {"contest": 5, "many-words": 5, "few-words": 4, "whole-dictionary": 4, "poster": 1}
_RACE = """(data) => new Promise((resolve, reject) => {
  const worker = new Worker("/race.js", { type: "module" });
  worker.onmessage = ({ data }) => resolve(data, worker.terminate());
  worker.onerror = reject;
  worker.postMessage(data);
})"""


def run(lab):
    peers.bundle(lab, "wordsearch-algo", "peer.js")
    lab.publish("workloads.json", lab.workloads)
    page = lab.browser.new_page()
    page.goto(f"{lab.url}/site/licences.txt")  # any page of the origin
    names = "Workload", "Matches", "Loads NumPy", "First solve, ms", "wordsearch-algo, ms", "Wordsquare, ms", "Speed"
    heading(*names, "With NumPy loaded")
    for name in (name for name in lab.workloads if lab.only in name):
        race = page.evaluate(_RACE, {"folder": f"{lab.url}/site/{lab.static}/runtime/", "name": name, "runs": lab.runs})
        timings = [race["first"], *(one for run in race["warm"] + race["withNumpy"] for one in run)]
        (matches,) = {matches for _, matches in timings}  # every run of both agrees
        (peer, ours), loaded = _medians(race["warm"]), _medians(race["withNumpy"])
        times = f"{race['first'][0]:,.0f}", f"{peer:,.1f}", f"{ours:,.1f}"
        speeds = f"{peer / ours:.2f}×", f"{loaded[0] / loaded[1]:.2f}×"
        row(name, f"{matches:,}", "yes" if race["needsNumpy"] else "no", *times, *speeds)
        if name in _TARGETS:
            lab.target(f"`solve` on {name}", "wordsearch-algo's speed", peer / ours, least=_TARGETS[name])
    page.close()


def _medians(runs):
    return [median(run[side][0] for run in runs) for side in (0, 1)]
