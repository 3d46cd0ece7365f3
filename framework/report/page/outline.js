// The shape of the tree, and which of its lines a filter and the reader's folding leave in view.
// A node is a number: a row of the table, or ~G for the group of index G.

// A filter that leaves no more rows than this unfolds the subtests too.
const FEW_MATCHES = 200;

// Names are sorted, so a group is a range of rows. The first group is the root.
function groupsOf(table) {
  const groups = [{prefix: '', depth: -1, first: 0, children: []}];
  const path = [groups[0]];
  const innermost = () => path[path.length - 1];
  for (const row of table.firstRow.subarray(0, table.testCount)) {
    const name = table.names[row];
    while (!name.startsWith(innermost().prefix)) path.pop().end = row;
    for (let at; (at = name.indexOf('@', innermost().prefix.length)) >= 0;) {
      const {prefix, depth, children} = innermost();
      children.push(~groups.length);
      path.push({prefix: name.slice(0, at + 1), label: name.slice(prefix.length, at),
        depth: depth + 1, first: row, children: []});
      groups.push(innermost());
    }
    innermost().children.push(row);
  }
  for (const group of path) group.end = table.names.length;
  return groups;
}

class Outline {
  constructor(table) {
    this.table = table;
    this.groups = groupsOf(table);
    this.matchesBefore = new Uint32Array(table.names.length + 1);
    this.buffer = new Int32Array(table.names.length + this.groups.length);
  }

  // `rows` are those that pass the filter. The reader's folding starts afresh.
  select(rows, filtering) {
    this.filtering = filtering;
    this.matchCount = rows.length;
    this.folding = new Map();
    for (let row = 0, before = 0; row < this.matchesBefore.length; row++) {
      this.matchesBefore[row] = before;
      if (before < rows.length && rows[before] === row) before++;
    }
    this.layOut();
  }

  // {label, depth, first, end}, the last two being the node's range of rows.
  describe(node) {
    if (node < 0) return this.groups[~node];
    const {table} = this;
    const path = table.names[table.testRow(node)].split('@');
    const own = table.isSubtest(node) ?
      {label: table.names[node], depth: path.length} :
      {label: path[path.length - 1], depth: path.length - 1};
    return {...own, first: node, end: table.endOf(node)};
  }

  matchesIn(first, end) {
    return this.matchesBefore[end] - this.matchesBefore[first];
  }

  canUnfold(node) {
    return node < 0 || this.matchesIn(node + 1, this.table.endOf(node)) > 0;
  }

  isUnfolded(node) {
    if (this.folding.has(node)) return this.folding.get(node);
    if (node >= 0) return this.filtering && this.matchCount <= FEW_MATCHES;
    const {first, end} = this.groups[~node];
    return this.filtering || end - first > this.table.names.length / 2;
  }

  setUnfolded(nodes, unfolded) {
    for (const node of nodes) this.folding.set(node, unfolded);
    this.layOut();
  }

  // From the outermost.
  ancestorsOf(node) {
    const {first, depth} = this.describe(node);
    const groups = this.groups.flatMap((group, index) =>
      index > 0 && group.depth < depth && group.first <= first && first < group.end ? ~index : []);
    return node >= 0 && this.table.isSubtest(node) ? [...groups, this.table.testRow(node)] : groups;
  }

  layOut() {
    const {buffer, groups, table} = this;
    let count = 0;
    const visit = (node) => {
      const first = node < 0 ? groups[~node].first : node;
      const end = node < 0 ? groups[~node].end : table.endOf(node);
      if (this.matchesIn(first, end) === 0) return;
      buffer[count++] = node;
      if (!this.isUnfolded(node)) return;
      if (node < 0) groups[~node].children.forEach(visit);
      else for (let row = first + 1; row < end; row++) visit(row);
    };
    groups[0].children.forEach(visit);
    this.lines = buffer.subarray(0, count);
  }
}
