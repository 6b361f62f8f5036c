using System;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>An operator or a function: the types that it takes, and how to evaluate it.</summary>
    internal sealed class Operation
    {
        public static readonly OrderedMap<Operation> Operators = new();
        public static readonly OrderedMap<Operation> Functions = new();

        private Operation[] vectorForms = Array.Empty<Operation>();

        static Operation()
        {
            Operators.Set("+", Arithmetic((a, b) => a + b).OnVectors(Sum(1)));
            Operators.Set("-", Arithmetic((a, b) => a - b).OnVectors(Sum(-1)));
            Operators.Set("*", Arithmetic((a, b) => a * b).OnVectors(
                Scaling(Vectors.Multiply),
                Spatial(ScaledBy, ValueKind.Number, ValueKind.Vector)));
            Operators.Set("/", Arithmetic((a, b) => a / b).OnVectors(Scaling(Vectors.Divide)));
            Operators.Set("%", Arithmetic((a, b) => a % b));
            Operators.Set("negate", Arithmetic(a => -a).OnVectors(Mapping(a => Vectors.Multiply(a, -1))));
            Operators.Set("<", Ordering((a, b) => a < b));
            Operators.Set("<=", Ordering((a, b) => a <= b));
            Operators.Set(">", Ordering((a, b) => a > b));
            Operators.Set(">=", Ordering((a, b) => a >= b));
            Operators.Set("==", Equality(whenSame: true));
            Operators.Set("!=", Equality(whenSame: false));
            Operators.Set("and", Logical(2, (x, state) => x[0].Test(state) && x[1].Test(state), ValueKind.Boolean));
            Operators.Set("or", Logical(2, (x, state) => x[0].Test(state) || x[1].Test(state), ValueKind.Boolean));
            Operators.Set("not", Logical(1, (x, state) => !x[0].Test(state), ValueKind.Boolean));

            Functions.Set("min", Folding(Math.Min));
            Functions.Set("max", Folding(Math.Max));
            Functions.Set("abs", Arithmetic(a => Math.Abs(a)));
            Functions.Set("clamp", Arithmetic(Numbers.Clamp));
            Functions.Set("lerp", Arithmetic(Numbers.Lerp));
            Functions.Set("floor", Arithmetic(a => Math.Floor(a)));
            Functions.Set("round", Arithmetic(Numbers.Round));
            Functions.Set("sqrt", Arithmetic(Math.Sqrt));
            Functions.Set("pow", Arithmetic(Numbers.Pow));
            Functions.Set("distance", Measure(Vectors.Distance));
            Functions.Set("length", Numeric(1, (x, state) => Vectors.Length(VectorAt(x, 0, state)), ValueKind.Vector));
            Functions.Set("dot", Measure(Vectors.Dot));
            Functions.Set("normalize", Mapping(Vectors.Normalize));
            Functions.Set("has", Logical(1, Has, ValueKind.Vector, ValueKind.Ref, ValueKind.Text, ValueKind.List));
        }

        private Operation(ValueKind[][] takes, Func<Expression[], Expression> apply) => (Takes, Apply) = (takes, apply);

        private Operation(int count, ValueKind[] takes, Func<Expression[], Expression> apply)
            : this(Enumerable.Repeat(takes, count).ToArray(), apply)
        {
        }

        /// <summary>For each operand, the types that it may have.</summary>
        public ValueKind[][] Takes { get; }

        /// <summary>Takes any number of further operands, folding from the left.</summary>
        public bool Folds { get; private set; }

        public Func<Expression[], Expression> Apply { get; }

        /// <summary>With a vector among its operands, the form that takes the first of them.</summary>
        public Operation FormFor(Expression[] operands) => operands.Any(operand => operand.Type == ValueKind.Vector)
            ? vectorForms.FirstOrDefault(form => form.Takes[0].Contains(operands[0].Type)) ?? this
            : this;

        private Operation OnVectors(params Operation[] forms)
        {
            vectorForms = forms;
            return this;
        }

        private static Operation Numeric(
            int count, Func<Expression[], AgentState, double> run, params ValueKind[] takes) =>
            new(count, takes, operands => Expression.OfNumber(state => run(operands, state)));

        private static Operation Logical(
            int count, Func<Expression[], AgentState, bool> run, params ValueKind[] takes) =>
            new(count, takes, operands => Expression.OfTest(state => run(operands, state)));

        private static Operation Arithmetic(Func<double, double> run) =>
            Numeric(1, (x, state) => run(x[0].Number(state)), ValueKind.Number);

        private static Operation Arithmetic(Func<double, double, double> run) =>
            Numeric(2, (x, state) => run(x[0].Number(state), x[1].Number(state)), ValueKind.Number);

        private static Operation Arithmetic(Func<double, double, double, double> run) =>
            Numeric(3, (x, state) => run(x[0].Number(state), x[1].Number(state), x[2].Number(state)), ValueKind.Number);

        private static Operation Folding(Func<double, double, double> run)
        {
            var operation = Arithmetic(run);
            operation.Folds = true;
            return operation;
        }

        private static Operation Ordering(Func<double, double, bool> run) =>
            Logical(2, (x, state) => run(x[0].Number(state), x[1].Number(state)), ValueKind.Number);

        private static Operation Equality(bool whenSame) => Logical(
            2,
            (x, state) => x[0].Evaluate(state).IsSameAs(x[1].Evaluate(state)) == whenSame,
            ValueKind.Number, ValueKind.Boolean, ValueKind.Text, ValueKind.Ref);

        private static Operation Spatial(Func<Expression[], AgentState, Vector?> run, params ValueKind[] takes) => new(
            Array.ConvertAll(takes, type => new[] { type }),
            operands => Expression.OfValue(ValueKind.Vector, state => run(operands, state)));

        private static Operation Sum(double sign) => Spatial(
            (x, state) => Vectors.Add(VectorAt(x, 0, state), VectorAt(x, 1, state), sign),
            ValueKind.Vector, ValueKind.Vector);

        private static Operation Scaling(Func<Vector?, double, Vector?> run) =>
            Spatial((x, state) => run(VectorAt(x, 0, state), x[1].Number(state)), ValueKind.Vector, ValueKind.Number);

        private static Operation Mapping(Func<Vector?, Vector?> run) =>
            Spatial((x, state) => run(VectorAt(x, 0, state)), ValueKind.Vector);

        private static Operation Measure(Func<Vector?, Vector?, double> run) =>
            Numeric(2, (x, state) => run(VectorAt(x, 0, state), VectorAt(x, 1, state)), ValueKind.Vector);

        /// <summary>The number comes first, since either side may draw.</summary>
        private static Vector? ScaledBy(Expression[] operands, AgentState state) =>
            Vectors.Multiply(by: operands[0].Number(state), vector: VectorAt(operands, 1, state));

        private static Vector? VectorAt(Expression[] operands, int index, AgentState state) =>
            operands[index].Evaluate(state).Vector;

        private static bool Has(Expression[] operands, AgentState state)
        {
            var value = operands[0].Evaluate(state);
            return value.Kind switch
            {
                ValueKind.Text => value.Text != "",
                ValueKind.List => value.List.Count > 0,
                _ => value.IsSet,
            };
        }
    }
}
