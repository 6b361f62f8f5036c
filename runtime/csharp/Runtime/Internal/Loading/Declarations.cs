using System.Collections.Generic;

namespace Switchpoint.Internal
{
    internal sealed class TreeDeclaration
    {
        public TreeDeclaration(Reader fields)
        {
            fields.Allow("root");
            Fields = fields;
            Parameters = KeyDefinition.ReadAll(fields, "params");
        }

        public Reader Fields { get; }
        public OrderedMap<KeyDefinition> Parameters { get; }
    }

    /// <summary>The parts of a brain that its trees refer to by name.</summary>
    internal sealed class Declarations
    {
        public Declarations(Reader file, Layout layout, BrainOptions host)
        {
            OrderedMap<Reader> Section(string name)
            {
                var section = file.Section(name);
                foreach (var fields in section.Values) fields.Allow("note");
                return section;
            }

            Host = host;
            Keys = KeyDefinition.ReadAll(file, "blackboard").Map((name, key) => layout.Key(name, key, key.Default));
            LeftOutOptions = Disabled.LeftOutOptions(file.Source);
            Decisions = Section("decisions").Map((name, fields) => new Decision(name, fields, this, layout));
            Actions = Section("actions").Map((_, fields) => KeyDefinition.ReadAll(fields, "params"));
            Conditions = Section("conditions").Map((_, fields) => KeyDefinition.ReadAll(fields, "params"));
            Trees = Section("trees").Map((_, fields) => new TreeDeclaration(fields));
        }

        public BrainOptions Host { get; }
        public CallbackKeys CallbackKeys { get; } = new();
        public OrderedMap<Key> Keys { get; }
        public HashSet<(string Decision, string Option)> LeftOutOptions { get; }
        public OrderedMap<Decision> Decisions { get; }
        public OrderedMap<OrderedMap<KeyDefinition>> Actions { get; }
        public OrderedMap<OrderedMap<KeyDefinition>> Conditions { get; }
        public OrderedMap<TreeDeclaration> Trees { get; }
    }
}
