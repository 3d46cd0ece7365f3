// The errors of every function in every run. A function is one on a scalar type, and its outputs
// are the subtests that measure it.

// In the order of the digits that stand for them.
const STANDINGS = ['absent', 'right', 'drifting', 'wrong'];

class MeasuredOutput {
  constructor(owner, index, stored) {
    Object.assign(this, stored, {owner, index});
  }

  standing(run) {
    return STANDINGS[this.standings[run]];
  }

  has(run) {
    return this.standing(run) !== 'absent';
  }

  // The bands and the worst input in each run, or null. They stay packed until a plot needs them.
  async measurements() {
    if (!this.owner.unpacked) this.owner.unpacked = unpack(`measurements-${this.owner.index}`);
    const runs = (await this.owner.unpacked)[this.index];
    return runs.map((stored) => typeof stored === 'number' ? runs[stored] : stored);
  }
}

class MeasuredFunction {
  constructor(index, stored) {
    Object.assign(this, stored, {index});
    this.outputs = stored.outputs.map((output, i) => new MeasuredOutput(this, i, output));
  }

  worstIn(run) {
    return this.outputs[this.worst[run]];
  }

  mostUrgentIn(run) {
    return this.outputs[this.most_urgent[run]];
  }

  standing(run) {
    return this.mostUrgentIn(run).standing(run);
  }
}

class Accuracy {
  constructor({band_exponents: bandExponents, unbounded, orders, functions}) {
    Object.assign(this, {bandExponents, unbounded, orders});
    this.functions = functions.map((stored, index) => new MeasuredFunction(index, stored));
  }

  // The most urgent first.
  inOrder(run) {
    return this.orders[run].map((index) => this.functions[index]);
  }

  withStanding(run, standing) {
    return this.inOrder(run).filter((one) => one.standing(run) === standing);
  }

  find(name, type) {
    return this.functions.find((one) => one.name === name && one.type === type);
  }

  outputsOf(row) {
    return this.functions.flatMap(({outputs}) => outputs.filter((output) => output.row === row));
  }

  // Three digits, or as many as show that it is over its limit.
  format(error, limit = null) {
    if (error >= this.unbounded) return '∞';
    if (error >= 1e4 || error > 0 && error < 1e-3) {
      return error.toExponential(error < 1e10 ? 2 : 0).replace(/\.?0*e\+?/, 'e');
    }
    const short = error >= 1000 ? Math.round(error) : Number(error.toPrecision(3));
    return String(limit !== null && error > limit && short <= limit ? error : short);
  }

  errorText(output, run) {
    return this.format(output.errors[run], output.limit);
  }
}

const signatureText = ({operands, type}) => `${operands} → ${type}`;

const unitText = ({unit}) => unit === 'allowance' ? '× the allowed error' : 'ULP';

function limitText({limit, unit}) {
  if (limit === null) return 'no limit';
  return unit === 'allowance' ? `limit ${limit}× allowed` : `limit ${limit} ULP`;
}

// The changes to the state that open a function, in the given run or else in the one in question.
function openingFunction({name, type}, run) {
  return {...NO_TEST, function: name, type, in: run === undefined ? undefined : run + 1};
}
