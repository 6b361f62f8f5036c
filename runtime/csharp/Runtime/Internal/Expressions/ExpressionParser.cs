using System.Collections.Generic;

namespace Switchpoint.Internal
{
    internal sealed class ExpressionParser
    {
        private const int ComparisonLevel = 2;

        private readonly List<Token> tokens;
        private int position;

        private ExpressionParser(List<Token> tokens) => this.tokens = tokens;

        private Token Next => tokens[position];

        public static Syntax Parse(string source)
        {
            var parser = new ExpressionParser(Tokenizer.Tokenize(source));
            if (parser.tokens.Count > Tokenizer.MaxParts)
                throw new ExpressionException($"An expression may have at most {Tokenizer.MaxParts} parts.", 0);
            var syntax = parser.Binary(0);
            if (parser.Next.Kind == TokenKind.End) return syntax;
            throw parser.Expected("an operator such as \"and\" or \"+\"");
        }

        /// <summary>A higher level binds tighter, and -1 is no operator.</summary>
        private static (string Name, int Level) BinaryOperator(Token token) => token.Text switch
        {
            "or" or "||" => ("or", 0),
            "and" or "&&" => ("and", 1),
            "==" or "!=" or "<" or "<=" or ">" or ">=" => (token.Text, ComparisonLevel),
            "+" or "-" => (token.Text, 3),
            "*" or "/" or "%" => (token.Text, 4),
            _ => ("", -1),
        };

        private Syntax Binary(int lowestLevel)
        {
            var left = Unary();
            while (true)
            {
                var (name, level) = BinaryOperator(Next);
                if (level < lowestLevel) return left;
                var start = tokens[position++].Start;
                left = new OperationSyntax(start, name, isCall: false, left, Binary(level + 1));
            }
        }

        private Syntax Unary()
        {
            var start = Next.Start;
            if (Take("-")) return new OperationSyntax(start, "negate", isCall: false, Unary());
            // "not health < 1" negates the comparison, which is how it reads.
            if (Take("not") || Take("!"))
                return new OperationSyntax(start, "not", isCall: false, Binary(ComparisonLevel));
            var syntax = Primary();
            while (Take("."))
            {
                if (Next.Kind != TokenKind.Name) throw Expected("a field's name");
                syntax = new FieldSyntax(start, tokens[position++].Text, syntax);
            }
            return syntax;
        }

        private Syntax Primary()
        {
            var token = Next;
            if (Take("true") || Take("false")) return new LiteralSyntax(token.Start, token.Text == "true");
            if (Take("("))
            {
                var inner = Binary(0);
                return Take(")") ? inner : throw Expected("\")\"");
            }
            if (token.Kind is TokenKind.Symbol or TokenKind.End) throw Expected("a key or a value");
            position++;
            return token.Kind switch
            {
                TokenKind.Name => AfterName(token),
                TokenKind.Number => new LiteralSyntax(token.Start, Json.ParseNumber(token.Text)),
                _ => new LiteralSyntax(token.Start, token.Text[1..^1]),
            };
        }

        private Syntax AfterName(Token name)
        {
            if (!Take("(")) return new NameSyntax(name.Start, name.Text);
            var operands = new List<Syntax>();
            while (!Take(")"))
            {
                if (operands.Count > 0 && !Take(",")) throw Expected("\",\" or \")\"");
                operands.Add(Binary(0));
            }
            return new OperationSyntax(name.Start, name.Text, isCall: true, operands.ToArray());
        }

        private bool Take(string symbol)
        {
            var isNext = Next.Kind == TokenKind.Symbol && Next.Text == symbol;
            if (isNext) position++;
            return isNext;
        }

        private ExpressionException Expected(string what)
        {
            var found = Next.Kind == TokenKind.End ? "the expression ends" : $"found \"{Next.Text}\"";
            return new ExpressionException($"Expected {what}, but {found}.", Next.Start);
        }
    }
}
