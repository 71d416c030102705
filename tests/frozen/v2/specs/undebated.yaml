topic: Which wiki?
protocol: none
decided: {instead: Plain files, by: [Docs team, Platform team]}
edits: {reasons: [They are reviewed.]}
