namespace Switchpoint.Internal
{
    /// <summary>The names that an expression may use.</summary>
    internal sealed class Scope
    {
        public Scope(OrderedMap<Key> keys, Layout layout, OrderedMap<object> actions) =>
            (Keys, Layout, Actions) = (keys, layout, actions);

        public OrderedMap<Key> Keys { get; }

        /// <summary>Where "since" and "sinceAction" keep their times.</summary>
        public Layout Layout { get; }

        /// <summary>Those that the file declares or the game supplies.</summary>
        public OrderedMap<object> Actions { get; }

        /// <summary>The fields of "it", in an option that is scored per record or in the test of "count".</summary>
        public OrderedMap<KeyDefinition>? RecordFields { get; private set; }

        public bool IsCounting { get; private set; }

        /// <summary>Whether it is worked out once, so that it may use "random".</summary>
        public bool MayDraw { get; private set; }

        public Scope With(OrderedMap<Key> keys, Layout layout) => new(keys, layout, Actions);

        public Scope WithRecord(OrderedMap<KeyDefinition>? fields, bool isCounting = false) =>
            new(Keys, Layout, Actions) { RecordFields = fields, IsCounting = isCounting, MayDraw = MayDraw };

        public Scope Drawing() => new(Keys, Layout, Actions) { MayDraw = true };
    }
}
