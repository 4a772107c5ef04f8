import { QueryClientProvider } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { createRoot } from "react-dom/client";
import { Link, Route, Switch, useLocation, useSearch } from "wouter";
import { useKeys } from "./keys.ts";
import { ChartsPage } from "./pages/charts.tsx";
import { ComparePage } from "./pages/compare.tsx";
import { DatasetsPage } from "./pages/datasets.tsx";
import { ExperimentPage, ExperimentsPage } from "./pages/experiments.tsx";
import { RunsPage } from "./pages/runs.tsx";
import { Dialog } from "./parts/dialog.tsx";
import { Icon } from "./parts/icon.tsx";
import { RunPage } from "./run/page.tsx";
import { client, useLiveUpdates } from "./server.ts";

const SHORTCUTS = {
  "1 2 3 4": "Runs, charts, datasets, experiments",
  "/": "Search",
  "j k": "Next and previous row or step",
  Enter: "Open the row",
  Esc: "Back to the list",
  "g b": "Rate a run good or bad",
  d: "Add a run to a dataset",
  t: "Light or dark",
  "?": "Show these keys",
};

const page = document.documentElement;
page.style.colorScheme = localStorage.getItem("theme") ?? "";

function toggleTheme(): void {
  const isDark = page.style.colorScheme
    ? page.style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  localStorage.setItem("theme", (page.style.colorScheme = isDark ? "light" : "dark"));
}

function Studio() {
  const isLive = useLiveUpdates();
  const [path, navigate] = useLocation();
  const search = useSearch();
  const [showsKeys, setShowsKeys] = useState(false);
  // The list and the charts share a filter, which lasts while a run is open.
  const [filter, setFilter] = useState("");
  useEffect(() => {
    if (path === "/" || path === "/charts") setFilter(location.search);
  }, [path, search]);
  const sections = [
    ["runs", `/${filter}`, /^\/(?:runs|$)/],
    ["charts", `/charts${filter}`, /^\/charts/],
    ["datasets", "/datasets", /^\/datasets/],
    ["experiments", "/experiments", /^\/(?:experiments|compare)/],
  ] as const;
  useKeys({
    ...Object.fromEntries(sections.map(([, href], index) => [index + 1, () => navigate(href)])),
    t: toggleTheme,
    "?": () => setShowsKeys(true),
  });
  return (
    <>
      <nav>
        <Link className="brand" href="/" aria-label="Hawser studio">
          <i /> <b>Hawser</b> <span className="muted">studio</span>
        </Link>
        {sections.map(([name, href, pattern]) => (
          <Link
            key={name}
            className="section-link"
            href={href}
            aria-label={name}
            aria-current={pattern.test(path) ? "page" : undefined}
          >
            <Icon name={name} /> <span>{name}</span>
          </Link>
        ))}
        <span className={`live ${isLive ? "" : "off"}`} role="status">
          {isLive ? "Live" : "Not connected. Run hawser studio."}
        </span>
        <button
          className="quiet"
          aria-label="Keyboard shortcuts"
          title="Keyboard shortcuts (?)"
          onClick={() => setShowsKeys(true)}
        >
          <Icon name="keys" />
        </button>
        <button className="quiet" aria-label="Light or dark" title="Light or dark (t)" onClick={toggleTheme}>
          <Icon name="theme" />
        </button>
      </nav>
      <main key={path}>
        <Switch>
          <Route path="/runs/*">
            {() => (
              <RunPage
                id={decodeURIComponent(location.pathname.slice("/runs/".length))}
                list={`/${filter}`}
              />
            )}
          </Route>
          <Route path="/charts" component={ChartsPage} />
          <Route path="/datasets" component={DatasetsPage} />
          <Route path="/experiments" component={ExperimentsPage} />
          <Route path="/experiments/:id">{({ id }) => <ExperimentPage id={id} />}</Route>
          <Route path="/compare" component={ComparePage} />
          <Route component={RunsPage} />
        </Switch>
      </main>
      {showsKeys && (
        <Dialog title="Keyboard shortcuts" onClose={() => setShowsKeys(false)}>
          <dl className="shortcuts">
            {Object.entries(SHORTCUTS).map(([keys, action]) => (
              <div key={keys}>
                <dt>
                  {keys.split(" ").map((key) => (
                    <kbd key={key}>{key}</kbd>
                  ))}
                </dt>
                <dd>{action}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}

createRoot(document.getElementById("root") ?? document.body).render(
  <QueryClientProvider client={client}>
    <Studio />
  </QueryClientProvider>,
);
