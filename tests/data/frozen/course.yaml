name: Frozen
timezone: Australia/Melbourne
seed: frozen
late: {per_day: 0.1}
