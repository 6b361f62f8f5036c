using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>A parsed expression, before its names and types are checked.</summary>
    internal abstract class Syntax
    {
        protected Syntax(int start) => Start = start;

        public int Start { get; }
    }

    internal sealed class LiteralSyntax : Syntax
    {
        public LiteralSyntax(int start, Value value) : base(start) => Value = value;

        public Value Value { get; }
    }

    internal sealed class NameSyntax : Syntax
    {
        public NameSyntax(int start, string name) : base(start) => Name = name;

        public string Name { get; }
    }

    internal sealed class FieldSyntax : Syntax
    {
        public FieldSyntax(int start, string name, Syntax of) : base(start) => (Name, Of) = (name, of);

        public string Name { get; }
        public Syntax Of { get; }
    }

    internal sealed class OperationSyntax : Syntax
    {
        public OperationSyntax(int start, string name, bool isCall, params Syntax[] operands) : base(start) =>
            (Name, IsCall, Operands) = (name, isCall, operands);

        public string Name { get; }
        public bool IsCall { get; }
        public Syntax[] Operands { get; }

        /// <summary>An error in its use, at one of its operands or else at its name.</summary>
        public ExpressionException Misuse(string what, int? operand = null) =>
            new($"\"{(Name == "negate" ? "-" : Name)}\" {what}.", operand is { } at ? Operands[at].Start : Start);

        public void CheckCount(int least, int most)
        {
            if (Operands.Length >= least && Operands.Length <= most) return;
            var more = most == least ? "" : most == int.MaxValue ? " or more" : $" or {most}";
            throw Misuse($"takes {least}{more}, not {Operands.Length} values");
        }

        public Expression CheckType(int index, Expression operand, params ValueKind[] allowed)
        {
            if (allowed.Contains(operand.Type)) return operand;
            var expected = string.Join(" or ", allowed.Select(Wording.NameOf));
            throw Misuse($"needs {expected}, but this is {Wording.NameOf(operand.Type)}", index);
        }
    }
}
