using System;
using System.Collections.Generic;
using System.Text;
using System.Text.RegularExpressions;

namespace Switchpoint.Internal
{
    /// <summary>Reads strict JSON, or throws a FormatException that gives the line and column.</summary>
    internal sealed class JsonParser
    {
        // Each level of a tree is an object and a list, and a few more stand above its root.
        private const int MaxNesting = 2 * TreeSize.MaxDepth + 20;

        private static readonly Regex NumberPattern = new(@"\G-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?");
        private static readonly Regex UnicodeEscape = new(@"\Gu[0-9a-fA-F]{4}");

        private readonly string text;
        private int position;

        private JsonParser(string text) => this.text = text;

        public static object Parse(string text)
        {
            var parser = new JsonParser(text.StartsWith('\uFEFF') ? text.Substring(1) : text);
            var json = parser.ReadValue(0);
            parser.SkipSpace();
            return parser.position == parser.text.Length ? json : throw parser.Expected("the end");
        }

        private object ReadValue(int depth)
        {
            if (Take("{")) return ReadObject(Deeper(depth));
            if (Take("[")) return ReadList(Deeper(depth));
            if (Take("\"")) return ReadText();
            if (Take("true")) return true;
            if (Take("false")) return false;
            if (Take("null")) return Json.Null;
            var digits = NumberPattern.Match(text, position);
            if (!digits.Success) throw Expected("a value");
            position += digits.Length;
            var number = Json.ParseNumber(digits.Value);
            // The TypeScript loader's copy of a file has no infinity or negative zero either.
            return double.IsFinite(number) ? (number == 0 ? 0 : number) : Json.Null;
        }

        private static int Deeper(int depth) => depth < MaxNesting
            ? depth + 1
            : throw new FormatException($"This is nested too deeply. A tree may have {TreeSize.MaxDepth} levels.");

        private JsonObject ReadObject(int depth)
        {
            var fields = new JsonObject();
            if (Take("}")) return fields;
            do
            {
                var name = Take("\"") ? ReadText() : throw Expected("a name in double quotes");
                fields.Set(name, Take(":") ? ReadValue(depth) : throw Expected("\":\""));
            }
            while (Take(","));
            return Take("}") ? fields : throw Expected("\",\" or \"}\"");
        }

        private List<object> ReadList(int depth)
        {
            var items = new List<object>();
            if (Take("]")) return items;
            do items.Add(ReadValue(depth));
            while (Take(","));
            return Take("]") ? items : throw Expected("\",\" or \"]\"");
        }

        private string ReadText()
        {
            var read = new StringBuilder();
            while (position < text.Length && text[position] >= ' ')
            {
                var unit = text[position++];
                if (unit == '"') return read.ToString();
                read.Append(unit == '\\' ? ReadEscape() : unit);
            }
            throw Expected("a closing quote");
        }

        private char ReadEscape()
        {
            var simple = position < text.Length ? "\"\\/bfnrt".IndexOf(text[position]) : -1;
            if (simple < 0 && !UnicodeEscape.IsMatch(text, position)) throw Expected("an escape such as \\n");
            position += simple < 0 ? 5 : 1;
            return simple < 0 ? (char)Convert.ToInt32(text.Substring(position - 4, 4), 16) : "\"\\/\b\f\n\r\t"[simple];
        }

        private bool Take(string word)
        {
            SkipSpace();
            if (string.CompareOrdinal(text, position, word, 0, word.Length) != 0) return false;
            position += word.Length;
            return true;
        }

        private void SkipSpace()
        {
            while (position < text.Length && text[position] is ' ' or '\t' or '\r' or '\n') position++;
        }

        private FormatException Expected(string what)
        {
            var lines = text.Substring(0, position).Split('\n');
            return new($"This is not JSON: expected {what} at line {lines.Length}, column {lines[^1].Length + 1}.");
        }
    }
}
