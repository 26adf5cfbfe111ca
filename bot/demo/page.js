// page.py appends this to simcord's app.js, whose names it shares, after defining `demo`.

import { node } from "./dom.js";
import { optionDefaults, selectedIds } from "./selects.js";

// The toolbar. Its wishes ride on two of simcord's own actions, and live.py grants them.

const channelNames = Object.values(demo.channels);
const channelPicker = node("select");
channelPicker.setAttribute("aria-label", "Channel");
channelPicker.append(...channelNames.map((name) => new Option(`#${name}`, name)));
channelPicker.append(new Option(demo.dms));
channelPicker.addEventListener("change", () => {
  dispatch("viewer", { viewer_id: ui.viewer.value, channel: channelPicker.value });
});
const channelControl = node("label", "viewer-control", "in");
channelControl.append(channelPicker);

const clockFace = node("span", "demo-clock-face");
const clockControl = node("div", "demo-clock");
clockControl.append(clockFace);
for (const skip of demo.skips) {
  const button = node("button", "toolbar-button", `Skip 1 ${skip}`);
  button.addEventListener("click", () => dispatch("refresh", { skip }));
  clockControl.append(button);
}
ui.viewer.closest("label").after(channelControl, clockControl);

// Countdowns. simcord words one when it draws the message, and Discord keeps it up to date.

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
let now = 0;

function showTime(moment) {
  now = Math.max(now, Date.parse(moment));
  const { locale, timezone } = state.profile;
  const face = { weekday: "short", hour: "numeric", minute: "2-digit", timeZone: timezone };
  clockFace.textContent = new Date(now).toLocaleString(locale, face);
  const wording = new Intl.RelativeTimeFormat(locale);
  for (const time of ui.messageList.querySelectorAll("time.discord-timestamp")) {
    const then = Date.parse(time.dateTime);
    const message = state.snapshot?.messages[time.closest(".channel-message").dataset.messageId];
    if (!JSON.stringify(message ?? "").includes(`<t:${then / 1000}:R>`)) continue;
    const seconds = (then - now) / 1000;
    const [unit, length] = UNITS.find(([, each]) => Math.abs(seconds) >= each) ?? UNITS.at(-1);
    time.textContent = wording.format(Math.round(seconds / length), unit);
  }
}

setInterval(() => {
  // simcord's own polling reports a lost connection.
  if (state.authorized) request(demo.clock).then(showTime, () => {});
}, 1000);

const renderPlainly = renderSnapshot;
renderSnapshot = (snapshot, ...rest) => {
  renderPlainly(snapshot, ...rest);
  channelPicker.value = snapshot.channel.guildId ? snapshot.channel.name : demo.dms;
  showTime(snapshot.profile.presentationTime);
};

// Menus. simcord remembers a choice by the menu's position, even once an edit has put another menu
// there, and sends nothing for a choice that it already holds. Discord forgets at each edit.

const edition = (message) => JSON.stringify([message?.edited_timestamp, message?.components]);
const within = (part) => [part, ...(part.components ?? []).flatMap(within)];

function forgetChoices(message, snapshot) {
  for (const { control_key: key, options } of within(message)) {
    const entities = snapshot.candidates[key];
    if (entities) {
      const [shown, revision] = [entities.selected ?? [], snapshot.publishedRevision];
      selections.reconcileCandidateSelection(key, shown, selectedIds(entities), revision);
    } else if (options) {
      selections.renderOptions().onReconcileDraft(key, optionDefaults(options));
    }
  }
}

const observePlainly = selections.observe;
selections.observe = (snapshot, ...rest) => {
  for (const [id, message] of Object.entries(snapshot.messages)) {
    const before = state.snapshot?.messages[id];
    if (before && edition(before) !== edition(message)) forgetChoices(message, snapshot);
  }
  observePlainly(snapshot, ...rest);
};

// A link into the server opens that channel here, since the real Discord has no such place.

ui.messageList.addEventListener("click", followLink, true);

function followLink(event) {
  const link = event.target.closest("a[href^='https://discord.com/channels/']");
  if (!link) return;
  event.preventDefault();
  event.stopPropagation();
  const channel = demo.channels[new URL(link.href).pathname.split("/")[3]] ?? channelNames[0];
  dispatch("viewer", { viewer_id: ui.viewer.value, channel });
}

// Whoever sends a command is shown its answer, however far back they had scrolled.

ui.composerForm.parentElement.addEventListener("submit", scrollToLatest, true);
ui.composerForm.addEventListener("keydown", scrollToLatest, true);

function scrollToLatest() {
  ui.timeline.scrollTop = ui.timeline.scrollHeight;
}
