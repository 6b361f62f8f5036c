using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>A node's "values". They are written in order, each seeing the writes before it.</summary>
    internal sealed class Assignments
    {
        private readonly List<(Key Key, Expression Value)> writes = new();

        public Assignments(Reader node, Scope around)
        {
            var (values, scope) = (node.Object("values"), around.Drawing());
            foreach (var name in values.Names)
            {
                values.Allow(name);
                var key = scope.Keys[name];
                if (key is not { IsWritable: true, Definition: var definition })
                {
                    var readOnly = key?.Definition.ReadOnlyMessage(name);
                    values.Report(readOnly ?? Wording.UnknownName("key", name, scope.Keys.Names), name);
                    continue;
                }
                var value = values.Raw(name) is string
                    ? values.Formula(name, scope, definition.Type)
                    : values.Literal(name, definition);
                if (value?.UnlistedIn(definition) is { } wrongText) values.Report(wrongText, name);
                if (value?.Literal is { } constant) JsonValues.Frozen(constant);
                if (value != null) writes.Add((key, value));
            }
        }

        public IEnumerable<Key> Keys => writes.Select(write => write.Key);

        public void Write(AgentState state)
        {
            foreach (var (key, value) in writes) key.Write(state, value.Evaluate(state));
        }
    }
}
