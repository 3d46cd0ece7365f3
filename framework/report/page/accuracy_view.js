// The table of functions, with the worst error of each in each run. A node of its tree is a
// function or one of its outputs.

class AccuracyOutline {
  constructor(accuracy, run) {
    this.functions = accuracy.inOrder(run);
    this.run = run;
  }

  // Returns the number of functions that pass the filter. The reader's folding starts afresh.
  select(filter) {
    const words = searchWords(filter);
    const standings = listIn(filter.standing);
    const hasWords = ({owner, type, operands}) => {
      const text = `${owner.name} ${type} ${operands}`.toLowerCase();
      return words.every((word) => text.includes(word));
    };
    this.matches = new Map(this.functions
      .filter((one) => standings.length === 0 || standings.includes(one.standing(this.run)))
      .map((one) => [one, one.outputs.filter(hasWords)])
      .filter(([, outputs]) => outputs.length > 0));
    this.unfolded = new Map();
    this.setUnfolded([]);
    return this.matches.size;
  }

  canUnfold(node) {
    return !node.owner;
  }

  isUnfolded(node) {
    return Boolean(this.unfolded.get(node));
  }

  setUnfolded(nodes, unfolded) {
    for (const node of nodes) this.unfolded.set(node, unfolded);
    this.lines = [...this.matches]
      .flatMap(([one, outputs]) => this.isUnfolded(one) ? [one, ...outputs] : [one]);
  }

  ancestorsOf(node) {
    return node.owner ? [node.owner] : [];
  }
}

// The output whose error a line shows.
const outputFor = (node, run) => node.owner ? node : node.worstIn(run);

class AccuracyLines {
  constructor(report, outline, run) {
    Object.assign(this, report, {outline, run});
  }

  testOf({row}) {
    return this.table.names[this.table.testRow(row)];
  }

  label(node) {
    const {owner, name, type} = node;
    if (!owner) return el('span.label', {title: name}, functionName(name, type));
    const subtest = this.table.names[node.row];
    return el('span.label', {title: joinFacts(this.testOf(node), subtest, node.argument)}, subtest);
  }

  describe(node) {
    const {run} = this;
    // The limit must be that of an error in the line, even where this run has none.
    const measured = [run, ...this.summary.runs.keys()]
      .find((one) => node.standing(one) !== 'absent');
    const output = outputFor(node, measured);
    return {
      depth: node.owner ? 1 : 0,
      name: [
        this.label(node),
        standingBadge(node.standing(run)),
        el('span.reason.aside', {}, node.owner ?
          joinFacts(signatureText(node), this.testOf(node)) :
          plural(this.outline.matches.get(node).length, 'subtest')),
        el('span.limit.aside', {}, limitText(output)),
      ],
    };
  }

  cell(node, run) {
    const output = outputFor(node, run);
    const standing = node.standing(run);
    const facts = standing === 'absent' ? 'not measured' : joinFacts(
      `${this.accuracy.errorText(output, run)} ${unitText(output)} in ${output.type}`,
      limitText(output), standing !== 'right' && standing);
    return {
      attributes: {'title': `${this.summary.runs[run].name}: ${facts}`, 'data-run': run},
      content: errorGauge(this.accuracy, output, run, standing),
    };
  }
}

class AccuracyView {
  constructor(report, run) {
    const {accuracy, table} = report;
    this.accuracy = accuracy;
    this.outline = new AccuracyOutline(accuracy, run);
    this.tree = new Tree(report.summary.runs, run, {
      title: 'Function, and its worst error in each run',
      outline: this.outline,
      lines: new AccuracyLines(report, this.outline, run),
      opening: (node, shown) =>
        node.owner ? opening(table, node.row, shown) : openingFunction(node, shown),
    });
    const countOf = (standing) => accuracy.withStanding(run, standing).length;
    const chips = Object.entries(STANDING_LOOKS).map(([value, look]) =>
      ({key: 'standing', value, look, text: value, count: countOf(value)}));
    this.filters = new Filters(this.tree, {Standing: chips},
      (state) => plural(this.outline.select(state), 'function'));
    this.element = el('div.tests.accuracy', {}, this.filters.element, this.tree.element, keyHelp());
  }

  // A subtest may have several outputs, and the cursor stays on the one that opened it.
  openNode(state, openRow) {
    if (state.function !== undefined) return this.accuracy.find(state.function, state.type);
    const outputs = this.accuracy.outputsOf(openRow);
    return outputs.includes(this.tree.node) ? this.tree.node : outputs[0];
  }

  update(state, openRow) {
    this.filters.update(state);
    this.tree.showOpen(this.openNode(state, openRow));
  }
}
