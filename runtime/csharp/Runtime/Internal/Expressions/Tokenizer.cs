using System;
using System.Collections.Generic;
using System.Linq;
using System.Globalization;
using System.Text.RegularExpressions;

namespace Switchpoint.Internal
{
    internal enum TokenKind
    {
        Number,
        Text,
        Name,
        Symbol,
        End,
    }

    internal readonly struct Token
    {
        public Token(TokenKind kind, string text, int start) => (Kind, Text, Start) = (kind, text, start);

        public TokenKind Kind { get; }
        public string Text { get; }

        /// <summary>Offset in the expression, from 0.</summary>
        public int Start { get; }
    }

    internal sealed class ExpressionException : Exception
    {
        public ExpressionException(string message, int offset) : base(message) => Offset = offset;

        public int Offset { get; }
    }

    internal static class Tokenizer
    {
        // Bounds the depth of the recursion when an expression is parsed, compiled and run.
        public const int MaxParts = 1000;

        private static readonly (TokenKind Kind, Regex Pattern)[] Patterns =
        {
            (TokenKind.Number, new Regex(@"\G([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")),
            (TokenKind.Text, new Regex("\\G(\"[^\"]*\"|'[^']*')")),
            (TokenKind.Symbol, new Regex(@"\G([<>=!]=|&&|\|\||[-+*/%<>!(),.])")),
        };

        /// <summary>Stops once there are too many.</summary>
        public static List<Token> Tokenize(string source, bool skipsStrays = false)
        {
            var tokens = new List<Token>();
            for (var offset = 0; offset < source.Length && tokens.Count < MaxParts;)
            {
                var isSpace = IsSpace(source[offset]);
                var token = isSpace ? null : TokenAt(source, offset);
                if (token != null) tokens.Add(token.Value);
                else if (!isSpace && !skipsStrays) throw StrayAt(source, offset);
                offset += token?.Text.Length ?? 1;
            }
            tokens.Add(new Token(TokenKind.End, "", source.Length));
            return tokens;
        }

        /// <summary>How many parts compiling a formula takes on, whether or not it is right.</summary>
        public static int CountParts(string source) => Tokenize(source, skipsStrays: true).Count - 1;

        // JavaScript's idea of a space differs from .NET's in these two.
        /// <summary>Those of functions and fields too. None for anything but text.</summary>
        public static IEnumerable<string> NamesIn(object? formula) =>
            Tokenize(formula as string ?? "").Where(token => token.Kind == TokenKind.Name).Select(token => token.Text);

        private static bool IsSpace(char unit) => unit == '\uFEFF' || (unit != '\u0085' && char.IsWhiteSpace(unit));

        private static Token? TokenAt(string source, int start)
        {
            var name = NameAt(source, start);
            if (name is "and" or "or" or "not" or "true" or "false") return new Token(TokenKind.Symbol, name, start);
            if (name != "") return new Token(TokenKind.Name, name, start);
            foreach (var (kind, pattern) in Patterns)
            {
                var match = pattern.Match(source, start);
                if (match.Success) return new Token(kind, match.Value, start);
            }
            return null;
        }

        private static ExpressionException StrayAt(string source, int start)
        {
            var message = source[start] switch
            {
                '=' => "Write == to compare two values.",
                '"' or '\'' => "This quote is never closed.",
                var other => $"\"{other}\" has no meaning here.",
            };
            return new ExpressionException(message, start);
        }

        // Not a pattern, since .NET's would miss the letters that take two code units.
        private static string NameAt(string source, int start)
        {
            var end = start;
            while (end < source.Length && (CanStartName(source, end) || (end > start && CanFollow(source, end))))
                end += char.IsSurrogatePair(source, end) ? 2 : 1;
            return source[start..end];
        }

        private static bool CanStartName(string source, int at) => source[at] == '_' || char.IsLetter(source, at);

        private static bool CanFollow(string source, int at) =>
            char.IsNumber(source, at) || char.GetUnicodeCategory(source, at) is UnicodeCategory.NonSpacingMark
                or UnicodeCategory.SpacingCombiningMark or UnicodeCategory.EnclosingMark;
    }
}
