// The linter can ban Math.pow by name but has no rule for its operator, so this adds one.

const noPowerOperator = {
  create(context) {
    const check = (node) => {
      if (node.operator === '**' || node.operator === '**=') {
        context.report({ node, message: '** differs between JavaScript engines: multiply.' });
      }
    };
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

export default { meta: { name: 'purity' }, rules: { 'no-power-operator': noPowerOperator } };
