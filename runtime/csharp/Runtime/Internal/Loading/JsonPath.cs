using System.Collections.Generic;

namespace Switchpoint.Internal
{
    /// <summary>A place in a file, written as trees.main.root.children[0].</summary>
    internal sealed class JsonPath
    {
        public static readonly JsonPath Top = new(null, "");

        private readonly string step;

        private JsonPath(JsonPath? parent, string step) => (Parent, this.step) = (parent, step);

        public JsonPath? Parent { get; }

        public JsonPath Field(string name) => new(this, this == Top ? name : "." + name);

        public JsonPath Item(int index) => new(this, $"[{index}]");

        public override string ToString()
        {
            var steps = new List<string>();
            for (var path = this; path != null; path = path.Parent) steps.Add(path.step);
            steps.Reverse();
            return string.Concat(steps);
        }
    }
}
