// Reading and filling the fields of form.html. A field's entry is a list of texts: one for each
// box, or one for each ticked option, where "" is "None of these".

const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const hasOptions = (field) => ["one", "several"].includes(field.dataset.kind);
const inputsOf = (field) => all("input:not([type=file]), textarea", field);

function entryOf(field) {
  const inputs = inputsOf(field);
  return (hasOptions(field) ? inputs.filter((input) => input.checked) : inputs).map((input) => input.value);
}

function fill(field, entry) {
  inputsOf(field).forEach((input, at) => {
    if (hasOptions(field)) input.checked = entry.includes(input.value);
    else input.value = entry[at] ?? "";
  });
}

const isBlank = (field, entry = entryOf(field)) =>
  hasOptions(field) ? !entry.length : entry.every((text) => !text.trim());

// The number in a box, or NaN. It reads less than the marker does, and never reads differently.
function numberIn(text) {
  const plain = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
  text = text.trim().replaceAll("−", "-");
  const mayGroupThousands = /^[-+]?[1-9]\d{0,2},\d{3}$/.test(text);
  if (/^[-+]?\d+,\d+$/.test(text) && !mayGroupThousands) text = text.replace(",", ".");
  const sides = text.split("/").map((side) => (plain.test(side.trim()) ? Number(side) : NaN));
  const number = sides.length > 2 ? NaN : sides[0] / (sides[1] ?? 1);
  return Number.isFinite(number) ? number : NaN;
}

// What is amiss with the form of an entry, if anything.
function flawIn(field, read = numberIn) {
  if (field.dataset.kind !== "boxes" || isBlank(field)) return "";
  const entry = entryOf(field);
  const empty = entry.filter((text) => !text.trim()).length;
  if (empty) return `${empty} of the ${entry.length} boxes ${empty > 1 ? "are" : "is"} empty.`;
  const odd = entry.find((text) => Number.isNaN(read(text)));
  return odd ? `“${odd.slice(0, 30)}” is not a plain number. Write the number alone, as in 1234.5 or -0.25.` : "";
}

function onEntry(changed) {
  document.addEventListener("input", ({ target }) => {
    const field = target.closest(".entry");
    if (!field || target.type === "file") return;
    if (field.dataset.kind === "several" && target.checked) {
      for (const other of inputsOf(field)) if (!other.value !== !target.value) other.checked = false;
    }
    changed(field);
  });
  // Numbers that are copied from a spreadsheet or a console spread over the boxes.
  document.addEventListener("paste", (event) => {
    const field = event.target.closest?.('.entry[data-kind="boxes"]');
    if (!field) return;
    const copied = event.clipboardData.getData("text").replace(/^ *\[\d+,?\] +(?=\S)/gm, ""); // R's [1]
    // A no-break space is inside a number, as in the French 1 234,5.
    const numbers = copied.split(/,?[ \t\r\n;[\]]+,?/).filter(Boolean);
    const isNumber = (text) => !Number.isNaN(numberIn(text.replace(/[.,\s]/g, "")));
    const boxes = inputsOf(field).slice(inputsOf(field).indexOf(event.target));
    if (numbers.length < 2 || numbers.length > boxes.length || !numbers.every(isNumber)) return;
    event.preventDefault();
    numbers.forEach((number, at) => (boxes[at].value = number));
    changed(field);
  });
}

// The browser may refuse storage, or have none left. `keep` says whether it worked.
function keep(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

function kept(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}
