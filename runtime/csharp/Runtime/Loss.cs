namespace Switchpoint
{
    public enum LossKind
    {
        /// <summary>A key that is gone, or no longer takes the value.</summary>
        Key,

        /// <summary>A key whose ref is now unset.</summary>
        Ref,

        /// <summary>The state of a node, timer or decision.</summary>
        State,
    }

    /// <summary>Something in a snapshot that Restore could not bring back.</summary>
    public readonly struct Loss
    {
        internal Loss(LossKind kind, string name) => (Kind, Name) = (kind, name);

        public LossKind Kind { get; }

        /// <summary>As in the snapshot's keys or state, such as target or fire.running.</summary>
        public string Name { get; }

        public override string ToString() => $"{Kind} {Name}";
    }
}
