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
        public NameSyntax(int start, string name, string? field = null) : base(start) => (Name, Field) = (name, field);

        public string Name { get; }
        public string? Field { get; }
    }

    internal sealed class OperationSyntax : Syntax
    {
        public OperationSyntax(int start, string name, bool isCall, params Syntax[] operands) : base(start) =>
            (Name, IsCall, Operands) = (name, isCall, operands);

        public string Name { get; }
        public bool IsCall { get; }
        public Syntax[] Operands { get; }
    }
}
