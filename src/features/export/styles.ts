export const STYLES = `
:root {
  --paper: #f6f3ec; --card: #fff; --ink: #22263a; --quiet: #5b607a; --line: #cfcabd;
  --accent: #1b6e3c; --on-accent: #fff; --warning: #9a3412; --error: #b91c1c; }
@media (prefers-color-scheme: dark) {
  :root {
    --paper: #171a29; --card: #262b42; --ink: #eef0f8; --quiet: #aab0cc; --line: #474c68;
    --accent: #6fd697; --on-accent: #12281a; --warning: #ffb38a; --error: #ff9c9c; }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 1rem/1.4 system-ui, sans-serif; }
h1, p { margin: 0; overflow-wrap: anywhere; }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
.quiet { color: var(--quiet); font-size: .9rem; }
.patterns { position: absolute; width: 0; height: 0; }
svg { font-weight: 600; text-anchor: middle; }

button, .button {
  min-height: 44px; padding: .5rem .9rem; border: 1px solid var(--line); border-radius: 10px;
  background: var(--card); color: inherit; font: inherit; text-decoration: none; cursor: pointer;
  display: inline-flex; gap: .5em; align-items: center; justify-content: center;
  touch-action: manipulation; white-space: nowrap;
}
button:hover, .button:hover, .menu a:hover { border-color: var(--accent); }
button[aria-disabled="true"] { opacity: .45; cursor: default; border-color: var(--line); }
.primary { background: var(--accent); border-color: var(--accent); color: var(--on-accent); font-weight: 600; }
kbd { color: var(--quiet); font: .75rem system-ui, sans-serif; border: 1px solid var(--line); border-radius: 4px; padding: 0 .35em; }
@media (hover: none), (max-width: 40rem) { button kbd { display: none; } }

.menu { max-width: 72rem; margin: auto; padding: 1.5rem 1rem; }
.menu ol {
  display: grid; grid-template-columns: repeat(auto-fill, minmax(min(10.5rem, 45%), 1fr)); gap: .75rem;
  list-style: none; margin: 1rem 0; padding: 0;
}
.menu a {
  display: flex; flex-direction: column; height: 100%; padding: .6rem; overflow-wrap: anywhere;
  border: 1px solid var(--line); border-radius: 12px; background: var(--card); color: inherit; text-decoration: none;
}
.menu svg { width: 100%; height: 7rem; margin-bottom: .5rem; }
.menu .solved { color: var(--accent); font-weight: 600; font-size: .9rem; }

.level { display: grid; grid-template: auto minmax(min(45dvh, 100dvh - 27rem), 1fr) auto / minmax(0, 1fr); gap: .6rem;
  min-height: 100dvh; max-width: 72rem; margin: auto; padding: .75rem;
}
header { display: flex; gap: .5rem; align-items: center; }
.level header div { flex: 1; min-width: 0; }
.level h1 { font-size: clamp(1rem, 5vw, 1.25rem); }
.level footer { display: grid; gap: .4rem; text-align: center; }
.terms { max-width: 72rem; margin: auto; white-space: pre-line; }
.terms p { margin-block: .5em; }
.terms h2 { font-size: 1rem; overflow-wrap: anywhere; }
.level + .terms { padding-inline: .75rem; }
.message { min-height: 2.8em; color: var(--warning); }
[role="status"] { font-variant-numeric: tabular-nums; }
.won [role="status"] { color: var(--accent); font-weight: 700; }
.outcome { display: flex; gap: .5rem; min-height: max(2.8em, 44px); align-items: center; justify-content: center; }
.won .message:empty { display: none; }
.buttons { display: flex; flex-wrap: wrap; gap: .4rem; justify-content: center; }
.level:not(:has(.large)) [data-action="whole"] { display: none; }
@media (max-width: 40rem) { .buttons button { flex: 1 1 20%; padding-inline: .4rem; font-size: .9rem; }
  .level header { flex-wrap: wrap; justify-content: space-between; }
  .level header .long { order: 1; flex-basis: 100%; }
  .editor .palette { gap: .25rem; }
  .palette svg { width: 2.1rem; height: 2.1rem; } }
@media (max-height: 30rem) and (orientation: landscape) {
  .level { grid-template: auto 1fr / minmax(0, 1fr) 17rem; }
  .level header, .level footer { grid-column: 2; }
  .level header { flex-wrap: wrap; justify-content: space-between; gap: .25rem; }
  .level header div { order: 1; flex-basis: 100%; text-align: center; }
  .level footer { align-content: start; }
  .level .board { grid-area: 1 / 1 / 3; position: sticky; top: .75rem; height: calc(100dvh - 1.5rem); }
}

.board { contain: size; display: grid; place-items: center; grid-template: 100% / 100%; border-radius: 12px; outline: none; touch-action: pinch-zoom; user-select: none; -webkit-user-select: none; }
.board svg { width: 100%; height: 100%; cursor: pointer; }
.piece { transition: transform .11s ease-out; }
.piece > g { transform-origin: 20px 20px; transition: transform .2s, opacity .2s; }
.piece.gone > g { transform: scale(.2) rotate(40deg); opacity: 0; transition: transform .3s .1s ease-in, opacity .3s .1s; }
.arrow { animation: pulse 1s infinite alternate; }
.won .player > g { animation: cheer .35s .3s 4 alternate ease-out; }
@keyframes pulse { to { opacity: .7; } }
@keyframes cheer { to { transform: translateY(-9px); } }
@media (prefers-reduced-motion: reduce) { *, .piece.gone > g, .won .player > g { transition: none !important; animation: none !important; } }

dialog { width: min(32rem, 92vw); border: 1px solid var(--line); border-radius: 12px; background: var(--card); color: inherit; }
dialog::backdrop { background: #0008; }
dialog form { display: grid; grid-template-columns: minmax(0, 1fr); gap: .75rem; }
dialog textarea { height: 8rem; font-family: ui-monospace, monospace; }
dialog .button { white-space: normal; overflow-wrap: anywhere; }
dialog .message { min-height: 0; }

input:not([type]), select, textarea { min-width: 0; min-height: 44px; padding: .4rem .6rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card); color: inherit; font: inherit; }
button[aria-pressed="true"], .menu a[aria-current] { border-color: var(--accent); box-shadow: 0 0 0 2px var(--accent); }
.primary kbd { color: inherit; border-color: currentColor; }
.drafts .buttons { justify-content: start; margin-top: .75rem; }
.drafts .buttons button { flex-basis: auto; white-space: normal; overflow-wrap: anywhere; }
.draft { display: grid; grid-template-rows: 1fr auto; gap: .3rem; }
.editor { display: grid; grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) min(24rem, 55vw); gap: .75rem; height: 100dvh; max-width: 90rem; margin: auto; padding: .75rem; }
.editor header { grid-column: 1 / -1; }
.editor header input { flex: 1; font-weight: 600; }
.editor aside { display: flex; flex-direction: column; gap: .5rem; padding: 4px; overflow: auto; }
.editor aside .buttons { align-items: center; }
.editor aside button { flex: 1 1 auto; padding-inline: .4rem; }
.editor [role="status"] { flex: none; height: 4.2em; overflow: auto; font-weight: 600; }
.editor .palette button { flex: 0 0 auto; flex-direction: column; gap: .15rem; padding: 4px; }
.palette svg { width: 2.25rem; height: 2.25rem; border-radius: 6px; background: #f4eddf; }
.palette button kbd { display: block; border: 0; padding: 0; line-height: 1; }
code { font-family: ui-monospace, monospace; }
.good { color: var(--accent); } .warning { color: var(--warning); } .error { color: var(--error); }
.findings { display: grid; gap: .4rem; margin: 0; padding: 0; list-style: none; font-size: .9rem; }
.editor .board svg { cursor: crosshair; }
.outside { fill: var(--card); }
.lines { stroke: #8884; }
.cursor { fill: none; stroke: #0b7285; stroke-width: 4; visibility: hidden; }
.typing:focus .cursor, .board:focus-visible .cursor { visibility: visible; }
.mark rect { fill: none; stroke-width: 4; stroke: #dc2626; }
.mark.warning rect { stroke: #d97706; stroke-dasharray: 7 4; }
.mark.longer rect { stroke: none; fill: #1b7f3b; }
.mark text { fill: #fff; font-size: 16px; }
@media (max-width: 46rem) and (min-height: 30rem) {
  .editor { grid-template: auto min(48dvh, 100vw) auto / minmax(0, 1fr); height: auto; gap: .4rem; }
  .editor [role="status"] { height: 2.8em; }
}
`;
