using System.Collections.Generic;
using System.Linq;

namespace Switchpoint.Internal
{
    internal sealed class TreeDeclaration
    {
        public TreeDeclaration(Reader fields, OrderedMap<Key> blackboard)
        {
            fields.Allow("root");
            Fields = fields;
            Parameters = KeyDefinition.ReadKeys(fields, blackboard);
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
            var definitions = KeyDefinition.ReadKeys(file);
            Keys = TargetKey.Tie(layout, definitions, (name, key) => Key.Declare(layout, name, key));
            foreach (var (name, key) in definitions.Entries.Where(key => key.Item.IsShared)) SharedKeys.Set(name, key);
            Scope = new Scope(Keys, layout, ActionNames(file, host));
            LeftOutOptions = Disabled.LeftOutOptions(file.Source);
            Decisions = Section("decisions").Map((name, fields) => new Decision(name, fields, this, layout));
            Actions = Section("actions").Map((_, fields) => KeyDefinition.ReadAll(fields, "params"));
            Conditions = Section("conditions").Map((_, fields) => KeyDefinition.ReadAll(fields, "params"));
            Trees = Section("trees").Map((_, fields) => new TreeDeclaration(fields, Keys));
        }

        public BrainOptions Host { get; }
        public CallbackKeys CallbackKeys { get; } = new();
        public OrderedMap<Key> Keys { get; }
        public OrderedMap<KeyDefinition> SharedKeys { get; } = new();

        /// <summary>For a formula that reads only the blackboard.</summary>
        public Scope Scope { get; }

        public HashSet<(string Decision, string Option)> LeftOutOptions { get; }
        public OrderedMap<Decision> Decisions { get; }
        public OrderedMap<OrderedMap<KeyDefinition>> Actions { get; }
        public OrderedMap<OrderedMap<KeyDefinition>> Conditions { get; }
        public OrderedMap<TreeDeclaration> Trees { get; }

        private static JsonObject ActionNames(Reader file, BrainOptions host)
        {
            var names = new JsonObject();
            var declared = (file.Source["actions"] as JsonObject ?? new JsonObject()).Names;
            foreach (var name in declared.Concat(host.Actions.Keys)) names.Set(name, name);
            return names;
        }
    }
}
