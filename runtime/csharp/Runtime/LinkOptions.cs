using System;

namespace Switchpoint
{
    public enum LinkStatus
    {
        Connecting,
        Connected,

        /// <summary>The editor turned the game away, as it does for a wrong code. The game goes on trying.</summary>
        Refused,
        Closed,
    }

    /// <summary>
    /// What the game gives to <see cref="Brain.Link"/>. The hooks are called only from within the game's own calls to
    /// the brain and its agents, and so on its thread.
    /// </summary>
    public sealed class LinkOptions
    {
        public int Port { get; set; } = 7417;

        /// <summary>An agent's name in the editor, from its self.</summary>
        public Func<object?, string?>? NameOf { get; set; }

        /// <summary>Hears of a change as the next agent ticks or decides.</summary>
        public Action<LinkStatus>? OnStatus { get; set; }

        /// <summary>The editor holds an agent still or lets it go. For a body that moves without its brain.</summary>
        public Action<object?, bool>? OnHold { get; set; }

        internal LinkOptions Copy() => (LinkOptions)MemberwiseClone();
    }
}
