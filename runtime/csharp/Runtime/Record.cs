using System;
using System.Collections.Generic;

namespace Switchpoint
{
    /// <summary>Named values: an item of a list key, a callback's arguments or an action's scratch.</summary>
    public sealed class Record
    {
        private readonly Dictionary<string, Value> fields = new();

        public IReadOnlyCollection<string> Names => fields.Keys;

        /// <summary>A missing field reads as unset.</summary>
        public Value this[string name]
        {
            get => fields.TryGetValue(name, out var value) ? value : Value.Unset;
            set => Writable[name] = value;
        }

        public bool Has(string name) => fields.ContainsKey(name);

        public T Get<T>(BlackboardKey<T> field) => field.Unwrap(this[field.Name]);

        public void Set<T>(BlackboardKey<T> field, T value) => this[field.Name] = field.Wrap(value);

        public void Clear() => Writable.Clear();

        /// <summary>Unset if it has none.</summary>
        internal Value Id => this["id"] is var id && id.Kind == ValueKind.Number && double.IsNaN(id.Number)
            ? Value.Unset
            : id;

        /// <summary>True of a constant in the file, which all agents share.</summary>
        internal bool IsReadOnly { get; set; }

        private Dictionary<string, Value> Writable => IsReadOnly
            ? throw new InvalidOperationException("This record is a constant in the brain, so it is read only.")
            : fields;
    }
}
